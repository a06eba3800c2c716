//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// NEON shifts both lanes of a vector alike. So a vector holds a set of cells
// and, in its upper lane, the same on the board turned by half: what runs
// upwards there runs downwards on the real board.

// BOTH_WAYS makes such a vector. It spoils R15.
#define BOTH_WAYS(cells, vector) \
	RBIT cells, R15;         \
	VDUP cells, vector.D2;   \
	VMOV R15, vector.D[1]

// ONE_WAY joins the lanes of such a vector. It spoils R15.
#define ONE_WAY(vector, cells) \
	VMOV vector.D[1], R15;   \
	VMOV vector.D[0], cells; \
	RBIT R15, R15;           \
	ORR  R15, cells

// GROW adds to V17 the cells of runs that lie a step above it.
#define GROW(runs, step) \
	VSHL $step, V17.D2, V18.D2; \
	VBIT V18.B16, runs.B16, V17.B16

// PAST_RUNS adds to found the cells just past the runs that begin a step above own.
#define PAST_RUNS(own, runs, step, found) \
	VSHL $step, own.D2, V17.D2;      \
	VAND runs.B16, V17.B16, V17.B16; \
	GROW(runs, step);                \
	GROW(runs, step);                \
	GROW(runs, step);                \
	GROW(runs, step);                \
	GROW(runs, step);                \
	VSHL $step, V17.D2, V17.D2;      \
	VORR V17.B16, found.B16, found.B16

// MOVES finds the moves of own, and some cells that are not empty.
// It needs innerColumns in V31, and spoils V16 to V18.
#define MOVES(own, other, found) \
	VAND V31.B16, other.B16, V16.B16;   \
	VSHL $1, own.D2, found.D2;          \
	VAND V16.B16, found.B16, found.B16; \
	VADD V16.D2, found.D2, found.D2;    \
	PAST_RUNS(own, V16, 7, found);      \
	PAST_RUNS(own, other, 8, found);    \
	PAST_RUNS(own, V16, 9, found)

// func fastMobility(own, other uint64) (ownMoves, otherMoves int)
TEXT ·fastMobility(SB), NOSPLIT, $0-32
	LDP   own+0(FP), (R0, R1)
	VMOVI $0x7e, V31.B16
	BOTH_WAYS(R0, V0)
	BOTH_WAYS(R1, V1)
	MOVES(V0, V1, V2)
	MOVES(V1, V0, V3)
	ONE_WAY(V2, R2)
	ONE_WAY(V3, R3)
	ORR   R1, R0
	BIC   R0, R2
	BIC   R0, R3

	FMOVD   R2, F2
	FMOVD   R3, F3
	VCNT    V2.B8, V2.B8
	VCNT    V3.B8, V3.B8
	VUADDLV V2.B8, V2
	VUADDLV V3.B8, V3
	FMOVD   F2, ownMoves+16(FP)
	FMOVD   F3, otherMoves+24(FP)
	RET

// FLIPS adds to V7 what a move flips along a ray: the cells below the nearest
// one that is not the opponent's (V2), if that is the mover's (V0). V30 is 0.
#define FLIPS(ray) \
	VAND   V2.B16, ray.B16, V16.B16;  \
	VAND   V0.B16, ray.B16, V17.B16;  \
	VSUB   V16.D2, V30.D2, V16.D2;    \
	VCMTST V16.D2, V17.D2, V18.D2;    \
	VAND   V16.B16, V17.B16, V17.B16; \
	VADD   V18.D2, V17.D2, V17.D2;    \
	VBIT   ray.B16, V17.B16, V7.B16

// func fastExpand(own, other, moves, odd uint64, children *Children) int
TEXT ·fastExpand(SB), NOSPLIT, $0-48
	LDP   own+0(FP), (R0, R1)
	LDP   moves+16(FP), (R2, R3)
	MOVD  children+32(FP), R4
	MOVD  $·tables+lookups_above(SB), R5
	MOVD  $·tables+lookups_cellCosts(SB), R6
	MOVD  $const_innerColumns, R7
	MOVD  $const_Corners, R8
	MOVD  $0, R19
	MOVD  $1, R20
	MVN   R3, R3
	MVN   R1, R9
	VMOVI $0, V30.B16
	VMOVI $0x7e, V31.B16
	BOTH_WAYS(R0, V0)
	BOTH_WAYS(R9, V2)
	CBZ   R2, done

child:
	RBIT R2, R9
	CLZ  R9, R9       // the cell
	LSL  R9, R20, R10
	EOR  R10, R2

	// The rays below a cell are those above its image, turned.
	ADD   R9<<5, R5, R11
	EOR   $63, R9, R12
	ADD   R12<<5, R5, R12
	VLD1  (R11), [V20.D2, V21.D2]
	VLD1  (R12), [V22.D2, V23.D2]
	VZIP1 V22.D2, V20.D2, V3.D2
	VZIP2 V22.D2, V20.D2, V4.D2
	VZIP1 V23.D2, V21.D2, V5.D2
	VZIP2 V23.D2, V21.D2, V6.D2
	VMOVI $0, V7.B16
	FLIPS(V3)
	FLIPS(V4)
	FLIPS(V5)
	FLIPS(V6)
	ONE_WAY(V7, R11)  // the flips

	ORR R0, R10
	ORR R1, R10, R12  // all discs afterwards
	ORR R11, R10      // the mover's
	EOR R11, R1, R13  // the opponent's
	BOTH_WAYS(R13, V3)
	BOTH_WAYS(R10, V4)
	MOVES(V3, V4, V5)
	ONE_WAY(V5, R13)
	BIC R12, R13      // the replies
	STP (R11, R13), Child_Flips(R4)

	// The frontier, as the function beside has it.
	AND R7, R10, R11
	LSL $1, R11, R14
	ORR R11>>1, R14
	ORR R11<<7, R14
	ORR R11>>7, R14
	ORR R11<<9, R14
	ORR R11>>9, R14
	ORR R10<<8, R14
	ORR R10>>8, R14
	BIC R12, R14

	// The cost counts in frontier cells: two for a reply, two more for a corner, and one for an even quadrant.
	AND     R8, R13, R11
	FMOVD   R13, F3
	VMOV    R11, V3.D[1]
	FMOVD   R14, F4
	VCNT    V3.B16, V3.B16
	VCNT    V4.B16, V4.B16
	VADD    V3.B16, V4.B16, V4.B16
	VADD    V3.B16, V4.B16, V4.B16
	VUADDLV V4.B16, V4
	FMOVD   F4, R11
	LSR     R9, R3, R12
	AND     $1, R12
	ADD     R12, R11
	MOVBU   (R6)(R9), R12
	ADD     R11<<3, R12
	STPW    (R9, R12), Child_Cell(R4)

	ADD  $Child__size, R4
	ADD  $1, R19
	CBNZ R2, child

done:
	MOVD R19, ret+40(FP)
	RET
