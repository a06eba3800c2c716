// The NEON instructions that Go's assembler lacks. They take the numbers of vector
// registers, the result last, and work on lanes of 16 bits. A long product has 32
// bits, so it takes the lower four lanes or, with a 2, the upper four.
//
// Go's build cache does not watch a header outside a package. After a change here, build with -a.

#define ENCODE(code, m, n, d) WORD $(code | (m)<<16 | (n)<<5 | (d))

#define SMAX(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMIN(m, n, d) ENCODE(0x4e606c00, m, n, d)
#define UQSUB(m, n, d) ENCODE(0x6e602c00, m, n, d)
#define MUL16(m, n, d) ENCODE(0x4e609c00, m, n, d)
#define SMULL(m, n, d) ENCODE(0x0e60c000, m, n, d)
#define SMULL2(m, n, d) ENCODE(0x4e60c000, m, n, d)
#define SMLAL(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2(m, n, d) ENCODE(0x4e608000, m, n, d)
#define SQSHRN(shift, n, d) ENCODE(0x0f009400, 32-shift, n, d)
#define SQSHRN2(shift, n, d) ENCODE(0x4f009400, 32-shift, n, d)
