package main

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

var recordType = reflect.TypeFor[game.Record]()

// generator holds the files by package name.
type generator map[string]*file

type file struct {
	// Both are by the name that a type has in this file.
	imports, declarations map[string]string
}

// use imports a type, and returns its name here: with its package in front, if another type has taken its own.
func (f *file) use(pkg, name string) string {
	line := fmt.Sprintf("import type { %s } from \"./%s\";\n", name, pkg)
	if taken := f.imports[name]; taken != "" && taken != line {
		alias := strings.ToUpper(pkg[:1]) + pkg[1:] + name
		name, line = alias, strings.Replace(line, name, name+" as "+alias, 1)
	}
	f.imports[name] = line
	return name
}

func (f *file) String() string {
	const notice = "// Code generated from the Go types by go generate. DO NOT EDIT.\n"
	paragraphs := []string{notice + strings.Join(slices.Sorted(maps.Values(f.imports)), "")}
	for _, name := range slices.Sorted(maps.Keys(f.declarations)) {
		paragraphs = append(paragraphs, f.declarations[name])
	}
	return strings.Join(paragraphs, "\n")
}

// declare writes the interface of a struct, and returns its package and its name.
func (g generator) declare(t reflect.Type) (pkg, name string) {
	pkg, name = path.Base(t.PkgPath()), t.Name()
	body := ""
	if t == recordType {
		name = "GameRecord" // TypeScript has a Record of its own
		body = fmt.Sprintf("  format: %q;\n", game.Format)
	}
	if g[pkg] == nil {
		g[pkg] = &file{imports: map[string]string{}, declarations: map[string]string{}}
	}
	for _, field := range reflect.VisibleFields(t) {
		key, flags, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" || key == "-" {
			continue
		}
		fieldType := field.Type
		if strings.HasPrefix(flags, "omit") {
			key += "?"
			if fieldType.Kind() == reflect.Pointer {
				fieldType = fieldType.Elem()
			}
		}
		body += fmt.Sprintf("  %s: %s;\n", key, cmp.Or(narrowed[pkg+"."+name+"."+key], g.typeOf(fieldType, pkg)))
	}
	g[pkg].declarations[name] = fmt.Sprintf("export interface %s {\n%s}\n", name, body)
	return pkg, name
}

// typeOf returns t as it is written in the file of package from.
func (g generator) typeOf(t reflect.Type, from string) string {
	if text, ok := special[t]; ok {
		return text
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Int, reflect.Int16, reflect.Int64, reflect.Uint64, reflect.Float64:
		return "number"
	case reflect.Interface:
		return "unknown"
	case reflect.Pointer:
		return g.typeOf(t.Elem(), from) + " | null"
	case reflect.Slice:
		return "Array<" + g.typeOf(t.Elem(), from) + ">"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{g.typeOf(t.Elem(), from)}, t.Len()), ", ") + "]"
	case reflect.Struct:
		pkg, name := g.declare(t)
		if pkg != from {
			return g[from].use(pkg, name)
		}
		return name
	default:
		panic(fmt.Sprintf("wiregen: no TypeScript type for %v", t))
	}
}
