//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "../../neon_arm64.h"

// SWAP changes eight sums from old to fresh, and their total with them. It leaves the sums in old.
#define SWAP(before, old, fresh, total) \
	VSUB  old.H8, before.H8, old.H8;     \
	VADD  fresh.H8, old.H8, old.H8;      \
	VUMAX V31.H8, before.H8, before.H8;  \
	VUMAX V31.H8, old.H8, fresh.H8;      \
	VSUB  before.H8, fresh.H8, fresh.H8; \
	VADD  fresh.H8, total.H8, total.H8

// SWAP_WINDOW does that for one side, whose window in R11 and R12 begins at a
// bit. R13 is the old row, and R14 the new one.
#define SWAP_WINDOW(bit, total0, total1, total2, total3) \
	UBFX   $bit, R11, $16, R15;                       \
	UBFX   $bit, R12, $16, R16;                       \
	ADD    R15<<6, R6, R15;                           \
	ADD    R16<<6, R6, R16;                           \
	VLD1.P 64(R13), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	VLD1   (R15), [V20.H8, V21.H8, V22.H8, V23.H8];   \
	VLD1   (R16), [V24.H8, V25.H8, V26.H8, V27.H8];   \
	SWAP(V16, V20, V24, total0);                      \
	SWAP(V17, V21, V25, total1);                      \
	SWAP(V18, V22, V26, total2);                      \
	SWAP(V19, V23, V27, total3);                      \
	VST1.P [V20.H8, V21.H8, V22.H8, V23.H8], 64(R14)

// func fastChange(s *state, touches []touch, replaced *[maxTouches]uint16, first int, marks Views)
TEXT ·fastChange(SB), NOSPLIT, $0-52
	MOVD  s+0(FP), R0
	MOVD  touches_base+8(FP), R1
	MOVD  touches_len+16(FP), R2
	MOVD  replaced+32(FP), R3
	MOVD  first+40(FP), R4
	MOVWU marks+48(FP), R5
	MOVD  state_windows(R0), R6
	MOVD  state_views(R0), R7
	MOVD  state_rows(R0), R8
	MOVD  state_rowOf(R0), R9
	ADD   R4<<7, R8, R14
	MOVD  $const_laneZero, R10
	VDUP  R10, V31.H8
	ADD   $64, R0, R17
	VLD1  (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1  (R17), [V4.H8, V5.H8, V6.H8, V7.H8]
	CBZ   R2, done

touch:
	MOVHU   touch_step(R1), R12
	MOVHU.P touch__size(R1), R10
	MOVWU   (R7)(R10<<2), R11
	MADDW   R5, R11, R12, R12
	MOVW    R12, (R7)(R10<<2)
	LSR     $2, R10
	MOVHU   (R9)(R10<<1), R13
	MOVH.P  R13, 2(R3)
	MOVH    R4, (R9)(R10<<1)
	ADD     R13<<7, R8, R13
	SWAP_WINDOW(0, V0, V1, V2, V3)
	SWAP_WINDOW(16, V4, V5, V6, V7)
	ADD     $1, R4
	SUB     $1, R2
	CBNZ    R2, touch

done:
	VST1 [V0.H8, V1.H8, V2.H8, V3.H8], (R0)
	VST1 [V4.H8, V5.H8, V6.H8, V7.H8], (R17)
	RET

// ADD_PRODUCTS adds to two vectors of sums the next eight weights (R3) of the inputs in V16 and V17.
#define ADD_PRODUCTS(sums) \
	VLD2.P 32(R3), [V18.H8, V19.H8]; \
	SMLAL(16, 18, sums);             \
	SMLAL2(16, 18, sums+1);          \
	SMLAL(17, 19, sums);             \
	SMLAL2(17, 19, sums+1)

// NARROW turns two vectors of sums into eight outputs, none below V31.
#define NARROW(sums, outputs) \
	SQSHRN(const_LayerShift, sums, outputs);    \
	SQSHRN2(const_LayerShift, sums+1, outputs); \
	SMAX(31, outputs, outputs)

// func fastLayer(l *layer, output *Vector, inputs []int16)
TEXT ·fastLayer(SB), NOSPLIT, $0-40
	LDP    l+0(FP), (R0, R1)
	MOVD   inputs_base+16(FP), R2
	LDP    layer_pairs(R0), (R3, R4)
	MOVH   layer_floor(R0), R5
	VDUP   R5, V31.H8
	VLD1.P 64(R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1   (R0), [V4.S4, V5.S4, V6.S4, V7.S4]

pair:
	VLD2R.P 4(R2), [V16.H8, V17.H8]
	ADD_PRODUCTS(0)
	ADD_PRODUCTS(2)
	ADD_PRODUCTS(4)
	ADD_PRODUCTS(6)
	SUB     $1, R4
	CBNZ    R4, pair

	NARROW(0, 16)
	NARROW(2, 17)
	NARROW(4, 18)
	NARROW(6, 19)
	VST1 [V16.H8, V17.H8, V18.H8, V19.H8], (R1)
	RET

// FIRST_PRODUCTS and MORE_PRODUCTS add up the products of two vectors in V24 and V25.
#define FIRST_PRODUCTS(m, n) SMULL(m, n, 24); SMULL2(m, n, 25)
#define MORE_PRODUCTS(m, n) SMLAL(m, n, 24); SMLAL2(m, n, 25)

#define SUM_OF_PRODUCTS(sum) \
	VADD  V25.S4, V24.S4, V24.S4; \
	VADDV V24.S4, V24;            \
	VMOV  V24.S[0], sum

// func fastDot(left, right *Vector) int32
TEXT ·fastDot(SB), NOSPLIT, $0-20
	LDP  left+0(FP), (R0, R1)
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1 (R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	FIRST_PRODUCTS(0, 4)
	MORE_PRODUCTS(1, 5)
	MORE_PRODUCTS(2, 6)
	MORE_PRODUCTS(3, 7)
	SUM_OF_PRODUCTS(R0)
	MOVW R0, ret+16(FP)
	RET

// WEIGH cuts eight sums at zero, and multiplies them by their weights, 16 registers below.
#define WEIGH(sums) UQSUB(31, sums, sums); MORE_PRODUCTS(sums, sums-16)

// func fastRank(s *state, rankWeights *[2]Vector, ranks []int32, moves []board.Cell)
TEXT ·fastRank(SB), NOSPLIT, $0-64
	LDP    s+0(FP), (R0, R1)
	MOVD   ranks_base+16(FP), R2
	MOVD   moves_base+40(FP), R3
	MOVD   moves_len+48(FP), R4
	MOVD   state_rows(R0), R5
	MOVD   state_rowOf(R0), R6
	MOVD   state_columns(R0), R7
	MOVD   $const_laneZero, R8
	VDUP   R8, V31.H8
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1   (R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	CBZ    R4, done

move:
	MOVHU.P 2(R3), R8
	AND     $31, R8, R9
	LSR     $5, R8
	MADD    R7, R9, R8, R8
	MOVHU   (R6)(R8<<1), R8
	ADD     R8<<7, R5, R8
	VLD1.P  64(R8), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1    (R8), [V20.H8, V21.H8, V22.H8, V23.H8]
	UQSUB(31, 16, 16)
	FIRST_PRODUCTS(16, 0)
	WEIGH(17)
	WEIGH(18)
	WEIGH(19)
	WEIGH(20)
	WEIGH(21)
	WEIGH(22)
	WEIGH(23)
	SUM_OF_PRODUCTS(R8)
	ASRW    $const_rankShift, R8
	MOVW.P  R8, 4(R2)
	SUB     $1, R4
	CBNZ    R4, move

done:
	RET
