//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define FEATURES_SIZE 96

// LOAD reads the Features at an address into V16 to V21. It spoils the address.
#define LOAD(address) \
	VLD1.P 48(address), [V16.H8, V17.H8, V18.H8]; \
	VLD1   (address), [V19.H8, V20.H8, V21.H8]

// APPLY adds V16 to V21 to the sums in V0 to V5, or takes them away.
#define APPLY(instruction) \
	instruction V16.H8, V0.H8, V0.H8; \
	instruction V17.H8, V1.H8, V1.H8; \
	instruction V18.H8, V2.H8, V2.H8; \
	instruction V19.H8, V3.H8, V3.H8; \
	instruction V20.H8, V4.H8, V4.H8; \
	instruction V21.H8, V5.H8, V5.H8

// ADD_ROW moves R0 on to the next row of the layout, and adds the places of that row's flips (R4).
#define ADD_ROW(row) \
	ADD  $(256*FEATURES_SIZE), R0; \
	UBFX $(8*row), R4, $8, R6;     \
	MADD R5, R0, R6, R6;           \
	LOAD(R6);                      \
	APPLY(VADD)

// FINISH turns the places of the flips into -2*flipped - changed. In a lane, twiceZeros is 0.
#define FINISH(flipped, changed) \
	VSHL $1, flipped.H8, flipped.H8;       \
	VADD changed.H8, flipped.H8, flipped.H8; \
	VSUB flipped.H8, V31.H8, flipped.H8

// func fastAdvance(layout *layout, after, before *Features, cell int, flips uint64)
TEXT ·fastAdvance(SB), NOSPLIT, $0-40
	LDP  layout+0(FP), (R0, R1)
	LDP  before+16(FP), (R2, R3)
	MOVD flips+32(FP), R4
	MOVD $FEATURES_SIZE, R5
	ADD  $layout_cells, R0, R6
	MADD R5, R6, R3, R3

	AND    $0xff, R4, R6
	MADD   R5, R0, R6, R6
	VLD1.P 48(R6), [V0.H8, V1.H8, V2.H8]
	VLD1   (R6), [V3.H8, V4.H8, V5.H8]
	ADD_ROW(1)
	ADD_ROW(2)
	ADD_ROW(3)
	ADD_ROW(4)
	ADD_ROW(5)
	ADD_ROW(6)
	ADD_ROW(7)

	VMOVI $0, V31.B16
	LOAD(R3)
	FINISH(V0, V16)
	FINISH(V1, V17)
	FINISH(V2, V18)
	FINISH(V3, V19)
	FINISH(V4, V20)
	FINISH(V5, V21)
	LOAD(R2)
	APPLY(VSUB)
	VST1.P [V0.H8, V1.H8, V2.H8], 48(R1)
	VST1   [V3.H8, V4.H8, V5.H8], (R1)
	RET

// ADD_WEIGHT adds to a sum the weight of one group, from its shape's origin in R3.
#define ADD_WEIGHT(shape, image, sum) \
	MOVHU (8*shape+2*image)(R1), R4; \
	MOVB  (R3)(R4), R4;              \
	ADD   R4, sum

#define ADD_TWO(shape) \
	MOVD (8*shape)(R0), R3;   \
	ADD  R2, R3;              \
	ADD_WEIGHT(shape, 0, R5); \
	ADD_WEIGHT(shape, 1, R6)

#define ADD_FOUR(shape) \
	ADD_TWO(shape);           \
	ADD_WEIGHT(shape, 2, R5); \
	ADD_WEIGHT(shape, 3, R6)

// NEON cannot gather, so the weights are loaded one by one.
//
// func fastSum(layout *layout, features *Features, weights *table) int
TEXT ·fastSum(SB), NOSPLIT, $0-32
	LDP  layout+0(FP), (R0, R1)
	MOVD weights+16(FP), R2
	ADD  $layout_origins, R0
	MOVD $0, R5
	MOVD $0, R6
	ADD_FOUR(0)
	ADD_FOUR(1)
	ADD_FOUR(2)
	ADD_FOUR(3)
	ADD_FOUR(4)
	ADD_FOUR(5)
	ADD_FOUR(6)
	ADD_TWO(const_longDiagonal)
	ADD_FOUR(8)
	ADD_FOUR(9)
	ADD_FOUR(10)
	ADD_FOUR(11)
	ADD  R6, R5
	MOVD R5, ret+24(FP)
	RET
