// Command kernels writes the x86 assembly of the engines and their trainer.
// It is a module of its own so that avo stays out of Parlor's dependencies. Run
// "go generate" in this folder. Avo knows no other processor, so the NEON
// kernels are written out, in each package's kernels_arm64.s.
package main

//go:generate go run . -out ../reversi/bitboard/kernels_amd64.s bitboard
//go:generate go run . -out ../reversi/pattern/kernels_amd64.s pattern
//go:generate go run . -out ../mnk/network/kernels_amd64.s network
//go:generate go run . -out ../train/rows/kernels_amd64.s rows

import (
	"flag"
	"log"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func main() {
	flag.Parse()
	ConstraintExpr("!purego")
	switch flag.Arg(0) {
	case "bitboard":
		bitboardKernels()
	case "pattern":
		patternKernels()
	case "network":
		networkKernels()
	case "rows":
		rowKernels()
	default:
		log.Fatal("name a package: bitboard, pattern, network or rows")
	}
	Generate()
}

// kernel begins the function fastNAME, which jumps to plainNAME unless the
// package's variable vectors is set.
func kernel(name, signature string) {
	TEXT("fast"+name, NOSPLIT, signature)
	jumpWhen("vectors", false, "plain"+name)
}

// kernelOfBothSets is a [kernel] whose body is written for AVX2, and again as
// avx512NAME, which the package's variable avx512 chooses. A function with a
// frame cannot jump away, so such a body becomes avx2NAME.
func kernelOfBothSets(name, signature string, needsFrame bool, body func(avx512 bool)) {
	kernel(name, signature)
	jumpWhen("avx512", true, "avx512"+name)
	if needsFrame {
		jumpTo("avx2" + name)
		TEXT("avx2"+name, NOSPLIT, signature)
	}
	body(false)
	TEXT("avx512"+name, NOSPLIT, signature)
	body(true)
}

// kernelOfBothWidths is a [kernelOfBothSets] that takes the widest vectors of each.
func kernelOfBothWidths(name, signature string, body func(width)) {
	kernelOfBothSets(name, signature, false, func(avx512 bool) {
		if avx512 {
			body(wide)
		} else {
			body(narrow)
		}
	})
}

// jumpWhen leaves for another function if a variable of the package has this value.
func jumpWhen(variable string, value bool, function string) {
	CMPB(global(variable), Imm(0))
	if value {
		JE(LabelRef(variable + "Tested"))
	} else {
		JNE(LabelRef(variable + "Tested"))
	}
	jumpTo(function)
	Label(variable + "Tested")
}

// jumpTo leaves for another function. Avo's own JMP knows only labels.
func jumpTo(function string) {
	Instruction(&ir.Instruction{Opcode: "JMP", Operands: []Op{global(function)}, IsTerminal: true})
}

func finish() {
	VZEROUPPER()
	RET()
}

// global is a variable or a function of the Go package.
func global(name string) Mem { return NewDataAddr(Symbol{Name: "·" + name}, 0) }

func parameter(name string) Register { return Load(Param(name), GP64()) }

// slice loads the address and the length of a parameter that is a slice.
func slice(name string) (Mem, Register) {
	return sliceStart(name), Load(Param(name).Len(), GP64())
}

// sliceStart loads only the address.
func sliceStart(name string) Mem { return Mem{Base: Load(Param(name).Base(), GP64())} }

// repeat runs a body so many times, which may be none. It spoils count.
func repeat(label string, count Register, body func()) {
	TESTQ(count, count)
	JZ(LabelRef(label + "Done"))
	Label(label)
	body()
	DECQ(count)
	JNZ(LabelRef(label))
	Label(label + "Done")
}

func copyOf(source Op) GPVirtual {
	register := GP64()
	MOVQ(source, register)
	return register
}

func population(cells Op) GPVirtual {
	count := GP64()
	POPCNTQ(cells, count)
	return count
}

// apply runs a three-operand instruction into a new vector. The operands are
// in the order of the Intel manual: apply(VPSUBQ, a, b) is a-b, and
// apply(VPANDN, a, b) is b without a.
func apply[Instruction func(Op, Op, Op) | func(...Op)](instruction Instruction, left, right Op) VecVirtual {
	result := widthOf(left).vector()
	switch emit := any(instruction).(type) {
	case func(Op, Op, Op):
		emit(right, left, result)
	case func(...Op):
		emit(right, left, result)
	}
	return result
}

func and(left, right Op) VecVirtual { return apply(VPAND, left, right) }

func or(left, right Op) VecVirtual { return apply(VPOR, left, right) }

func zero() VecVirtual { return narrow.zero() }

func load(source Mem) VecVirtual { return narrow.load(source) }

func broadcast(source Mem) VecVirtual { return narrow.broadcast(source) }

func placeOf(parameter string) Mem {
	address, err := Param(parameter).Resolve()
	if err != nil {
		log.Fatal(err)
	}
	return address.Addr
}

func broadcastParameter(name string) VecVirtual { return broadcast(placeOf(name)) }

// constant lays out 64-bit words in read-only memory.
func constant(name string, words ...uint64) Mem {
	data := GLOBL(name, RODATA|NOPTR)
	for index, word := range words {
		DATA(8*index, U64(word))
	}
	return data
}
