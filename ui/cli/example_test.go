package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"puzzlebench/ui/cli"
)

func ExampleProgram_Run() {
	program := cli.Program{
		Stdin:  strings.NewReader("3x2:2a4c"),
		Stdout: os.Stdout,
		Stderr: os.Stderr,
	}
	status := program.Run(context.Background(), []string{"solve"})
	fmt.Println("status", status)
	// Output:
	// ┌───┬───────┐
	// │ 2 │     4 │
	// │   │       │
	// │   │       │
	// └───┴───────┘
	// The solution is unique.
	// status 0
}

// With no command, the program asks for a window.
func ExampleWindowRequest() {
	program := cli.Program{
		OpenWindow: func(request cli.WindowRequest) error {
			fmt.Println("tab:", request.Tab)
			fmt.Println("text:", request.Input.Text)
			return nil
		},
	}
	program.Run(context.Background(), []string{"--tab", "rectangula", "3x2:2a4c"})
	// Output:
	// tab: rectangula
	// text: 3x2:2a4c
}
