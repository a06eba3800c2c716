package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
)

// moduleRoot is seen from this folder, in which the command runs.
const module, moduleRoot = "github.com/parlor-games/parlor/", "../../../.."

// source is what reflection cannot tell of a package.
type source struct {
	// comments are by "Type" and "Type.Field".
	comments map[string]string
	// constants holds the strings that are declared with each type, but for the empty one.
	constants map[string][]any
}

func readSource(importPath string) (source, error) {
	read := source{map[string]string{}, map[string][]any{}}
	found, err := build.ImportDir(filepath.Join(moduleRoot, strings.TrimPrefix(importPath, module)), 0)
	if err != nil {
		return read, err
	}
	for _, name := range found.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(found.Dir, name), nil, parser.ParseComments)
		if err != nil {
			return read, err
		}
		for _, declaration := range file.Decls {
			if group, is := declaration.(*ast.GenDecl); is {
				read.add(group)
			}
		}
	}
	return read, nil
}

func (s source) add(group *ast.GenDecl) {
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.comments[spec.Name.Name] = group.Doc.Text()
			if structure, is := spec.Type.(*ast.StructType); is {
				for _, field := range structure.Fields.List {
					for _, name := range field.Names {
						s.comments[spec.Name.Name+"."+name.Name] = field.Doc.Text()
					}
				}
			}
		case *ast.ValueSpec:
			typeName, _ := spec.Type.(*ast.Ident)
			for _, value := range spec.Values {
				if literal, is := value.(*ast.BasicLit); is && typeName != nil {
					if text, _ := strconv.Unquote(literal.Value); text != "" {
						s.constants[typeName.Name] = append(s.constants[typeName.Name], text)
					}
				}
			}
		}
	}
}
