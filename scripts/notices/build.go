package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
)

// A build is the packages that are linked on at least one platform, by import path.
type build map[string]linkedPackage

// A linkedPackage is what go list says of one.
type linkedPackage struct {
	ImportPath string
	Dir        string
	Root       string  // GOROOT, in the standard library
	Module     *module // nil in the standard library
	EmbedFiles []string
	CgoFiles   []string
}

type module struct {
	Path    string
	Version string
	Dir     string
	Main    bool
}

func listBuild() (build, error) {
	b := build{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := b.addPlatform(system, arch); err != nil {
				return nil, fmt.Errorf("listing the packages for %s/%s: %w", system, arch, err)
			}
		}
	}
	return b, nil
}

func (b build) addPlatform(system, arch string) error {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,Root,Module,EmbedFiles,CgoFiles", ".")
	// GOFLAGS could bring in the tags of whoever runs this, and an empty one would not override go env -w.
	list.Env = append(os.Environ(),
		"GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1", "GOWORK=off", "GOFLAGS=-mod=readonly")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return err
	}

	decoder := json.NewDecoder(bytes.NewReader(listing))
	for decoder.More() {
		var pkg linkedPackage
		if err := decoder.Decode(&pkg); err != nil {
			return err
		}
		earlier := b[pkg.ImportPath]
		pkg.EmbedFiles = append(pkg.EmbedFiles, earlier.EmbedFiles...)
		pkg.CgoFiles = append(pkg.CgoFiles, earlier.CgoFiles...)
		b[pkg.ImportPath] = pkg
	}
	return nil
}

// modules returns the modules of others, by path.
func (b build) modules() map[string]module {
	modules := map[string]module{}
	for _, pkg := range b {
		if pkg.Module != nil && !pkg.Module.Main {
			modules[pkg.Module.Path] = *pkg.Module
		}
	}
	return modules
}
