//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "../../neon_arm64.h"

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

// NEGATE_CHANGE turns the places of the flips into -2*flipped - changed. In a lane, twiceZeros is 0.
#define NEGATE_CHANGE(flipped, changed) \
	VSHL $1, flipped.H8, flipped.H8;         \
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
	NEGATE_CHANGE(V0, V16)
	NEGATE_CHANGE(V1, V17)
	NEGATE_CHANGE(V2, V18)
	NEGATE_CHANGE(V3, V19)
	NEGATE_CHANGE(V4, V20)
	NEGATE_CHANGE(V5, V21)
	LOAD(R2)
	APPLY(VSUB)
	VST1.P [V0.H8, V1.H8, V2.H8], 48(R1)
	VST1   [V3.H8, V4.H8, V5.H8], (R1)
	RET

// FIND puts the address of a group's row in R6.
#define FIND(shape, turn) \
	MOVHU (8*(shape)+2*turn)(R1), R6; \
	MOVD  (8*(shape))(R0), R7;        \
	ADD   R7, R6;                     \
	ADD   R6<<6, R2, R6

#define ADD_PATTERN(shape, turn) \
	FIND(shape, turn);                                \
	VLD1 (R6), [V20.B16, V21.B16, V22.B16, V23.B16]; \
	VADD V20.B16, V16.B16, V16.B16;                   \
	VADD V21.B16, V17.B16, V17.B16;                   \
	VADD V22.B16, V18.B16, V18.B16;                   \
	VADD V23.B16, V19.B16, V19.B16

// WIDEN adds bytes to a quarter's sum of all bytes, and the high ones to a sum of their own.
#define WIDEN(bytes, all, high) \
	VADD  bytes.H8, all.H8, all.H8; \
	VUSRA $8, bytes.H8, high.H8

// ADD_FOUR adds the rows of four shapes to the quarters, which are given from the turn's own on.
#define ADD_FOUR(shape, turn, all0, high0, all1, high1, all2, high2, all3, high3) \
	FIND(shape, turn);                                \
	VLD1 (R6), [V16.B16, V17.B16, V18.B16, V19.B16]; \
	ADD_PATTERN(shape+1, turn);                       \
	ADD_PATTERN(shape+2, turn);                       \
	ADD_PATTERN(shape+3, turn);                       \
	WIDEN(V16, all0, high0);                          \
	WIDEN(V17, all1, high1);                          \
	WIDEN(V18, all2, high2);                          \
	WIDEN(V19, all3, high3)

#define ADD_TURN(turn, a0, h0, a1, h1, a2, h2, a3, h3) \
	ADD_FOUR(0, turn, a0, h0, a1, h1, a2, h2, a3, h3); \
	ADD_FOUR(4, turn, a0, h0, a1, h1, a2, h2, a3, h3); \
	ADD_FOUR(8, turn, a0, h0, a1, h1, a2, h2, a3, h3)

// WEIGH adds the weighted squares of V16, cut to the range from V30 to V31, to V28 and V29.
#define WEIGH(weights) \
	SMAX(30, 16, 16);       \
	SMIN(31, 16, 16);       \
	MUL16(weights, 16, 17); \
	SMLAL(17, 16, 28);      \
	SMLAL2(17, 16, 29)

// FINISH_QUARTER needs the bias in V24 and V25, and the weights in V26 and V27.
#define FINISH_QUARTER(all, high) \
	VSHL $8, high.H8, V16.H8;     \
	VSUB V16.H8, all.H8, V16.H8;  \
	VADD V24.H8, V16.H8, V16.H8;  \
	WEIGH(26);                    \
	VADD V25.H8, high.H8, V16.H8; \
	WEIGH(27)

#define CLEAR(first, second) \
	VMOVI $0, first.B16; \
	VMOVI $0, second.B16

// func fastSum(layout *layout, features *Features, rows *rows, head *Head, own, other *Vector) int
TEXT ·fastSum(SB), NOSPLIT, $0-56
	LDP layout+0(FP), (R0, R1)
	LDP rows+16(FP), (R2, R3)
	LDP own+32(FP), (R4, R5)
	ADD $layout_origins, R0
	CLEAR(V0, V1)
	CLEAR(V2, V3)
	CLEAR(V4, V5)
	CLEAR(V6, V7)
	ADD_TURN(0, V0, V1, V2, V3, V4, V5, V6, V7)
	ADD_TURN(1, V2, V3, V4, V5, V6, V7, V0, V1)
	ADD_TURN(2, V4, V5, V6, V7, V0, V1, V2, V3)
	ADD_TURN(3, V6, V7, V0, V1, V2, V3, V4, V5)

	VLD1  (R3), [V24.H8, V25.H8, V26.H8, V27.H8]
	VLD1  (R4), [V16.H8, V17.H8]
	VLD1  (R5), [V18.H8, V19.H8]
	VADD  V16.H8, V24.H8, V24.H8
	VADD  V17.H8, V25.H8, V25.H8
	VADD  V18.H8, V24.H8, V24.H8
	VADD  V19.H8, V25.H8, V25.H8
	CLEAR(V28, V29)
	VMOVI $0, V30.B16
	MOVD  $const_MaxActivation, R6
	VDUP  R6, V31.H8
	FINISH_QUARTER(V0, V1)
	FINISH_QUARTER(V2, V3)
	FINISH_QUARTER(V4, V5)
	FINISH_QUARTER(V6, V7)
	VADD  V28.S4, V29.S4, V28.S4
	VADDV V28.S4, V28
	VMOV  V28.S[0], R6
	MOVW  R6, R6
	MOVD  R6, ret+48(FP)
	RET
