package parlor

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	// With these, a change to the library also drops this test's cached result.
	_ "github.com/parlor-games/parlor/bot"
	_ "github.com/parlor-games/parlor/game/gametest"
)

const listingFile = "testdata/api.txt"

var update = flag.Bool("update", false, "add what is new in the public API to "+listingFile)

// TestPublicAPI holds the library to its listing. A line may be added, but
// never changed or removed, so -update only adds. A parameter's new name breaks
// nobody, and is written into the listing by hand.
func TestPublicAPI(t *testing.T) {
	text, err := os.ReadFile(listingFile)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(text), func(letter rune) bool { return letter == '\n' || letter == '\r' })
	var exported []string
	for _, public := range publicPackages(t) {
		exported = append(exported, declarations(public)...)
	}
	for _, line := range listed {
		if !slices.Contains(exported, line) {
			t.Errorf("programs may rely on this, and it is gone or changed:\n%s", line)
		}
	}
	for _, line := range exported {
		if !*update && !slices.Contains(listed, line) {
			t.Errorf("this is new; if it is to be kept for ever, run `go test . -update`:\n%s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(listingFile, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// publicPackages are all that another module can import, as the compiler sees them.
func publicPackages(t *testing.T) (packages []*types.Package) {
	list := func(args ...string) []string {
		output, err := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...).Output()
		if err != nil {
			t.Fatalf("go list %s: %v", args, err)
		}
		return strings.FieldsFunc(string(output), func(letter rune) bool { return letter == '\n' })
	}
	paths := slices.DeleteFunc(list("-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./..."), func(path string) bool {
		return strings.Contains(path+"/", "/internal/")
	})
	files := map[string]string{}
	for _, line := range list(append([]string{"-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...) {
		path, file, _ := strings.Cut(line, " ")
		files[path] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	for _, path := range slices.Sorted(maps.Keys(files)) {
		public, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, public)
	}
	return packages
}

// declarations has a line for each thing that may be added without a break. An
// interface is therefore one line, and a struct one for each field.
func declarations(public *types.Package) (lines []string) {
	qualify := func(other *types.Package) string {
		if other == public {
			return ""
		}
		return other.Name()
	}
	add := func(format string, args ...any) {
		lines = append(lines, strings.TrimPrefix(public.Path(), module)+": "+fmt.Sprintf(format, args...))
	}
	for _, name := range slices.DeleteFunc(public.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		object := public.Scope().Lookup(name)
		switch declared := object.(type) {
		case *types.Const:
			add("%s = %s", types.ObjectString(object, qualify), declared.Val().ExactString())
		case *types.TypeName:
			if record, isStruct := object.Type().Underlying().(*types.Struct); isStruct {
				add("type %s struct", name)
				for field := range record.Fields() {
					if field.Exported() {
						add("field %s.%s %s", name, field.Name(), types.TypeString(field.Type(), qualify))
					}
				}
			} else {
				add("%s", types.ObjectString(object, qualify))
			}
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				if method.Obj().Exported() {
					add("%s", types.ObjectString(method.Obj(), qualify))
				}
			}
		default:
			add("%s", types.ObjectString(object, qualify))
		}
	}
	return lines
}
