package cli

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/catalog"
)

func (s *session) drawCommand() *cobra.Command {
	var names []string
	cmd := &cobra.Command{
		Use:     "draw FIGURE -o FILE",
		Short:   "Draw a figure as PNG, SVG or PDF",
		Example: "  puzzlebench draw freddy --depth 6 -o freddy.png\n  puzzlebench draw snowman --radii 20,40,60 -o snowman.svg",
		// The flags belong to a figure, and the mistake to report is that it is missing.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("name a figure: %s", listOf(names))
			}
			return fmt.Errorf("there is no figure %q: use %s", args[0], listOf(names))
		},
	}
	for _, entry := range catalog.Entries {
		names = append(names, entry.Name)
		cmd.AddCommand(figureCommand(entry))
	}
	return cmd
}

// A drawing is the flags of one figure's command.
type drawing struct {
	entry  catalog.Entry
	values map[catalog.Key]*string
	output string
	// count is what the arrow keys change in the window. It is --depth for every figure.
	count         int
	width, height int // of a figure that has no canvas size among its parameters
	byDepth       bool
}

func figureCommand(entry catalog.Entry) *cobra.Command {
	d := &drawing{entry: entry, values: map[catalog.Key]*string{}}
	cmd := &cobra.Command{Use: entry.Name + " -o FILE", Short: entry.About, Args: cobra.NoArgs, RunE: d.run}
	flags := cmd.Flags()
	flags.StringVarP(&d.output, "output", "o", "", "the file to write: .png, .svg or .pdf")
	for _, p := range entry.Params {
		d.values[p.Key] = flags.String(string(p.Key), p.Default, p.Usage)
	}
	if entry.Counter.Key == catalog.Depth {
		flags.BoolVar(&d.byDepth, "color-by-depth", false, "give each depth its own colour")
	} else {
		flags.IntVar(&d.count, string(catalog.Depth), 0, "the number of "+strings.ToLower(entry.Counter.Label)+", as the arrow keys set it in the window")
	}
	if d.values[catalog.Width] == nil {
		flags.IntVar(&d.width, "width", 0, "the picture's width in pixels (default: in proportion)")
		flags.IntVar(&d.height, "height", 0, "the picture's height in pixels (default: in proportion)")
	}
	return cmd
}

func (d *drawing) run(cmd *cobra.Command, _ []string) error {
	format, err := outputFormat(d.output)
	if err != nil {
		return err
	}
	f, err := d.figure(cmd.Flags().Changed(string(catalog.Depth)))
	if err != nil {
		return err
	}
	view, err := d.view(f, cmd.Flags().Changed("width"), cmd.Flags().Changed("height"))
	if err != nil {
		return err
	}
	return writeFile(cmd.Context(), d.output, func(ctx context.Context, w io.Writer) error {
		return format.Write(ctx, w, f.Scene(view), canvas.Print())
	})
}

func (d *drawing) figure(counted bool) (figure.Figure, error) {
	values := catalog.Values{}
	for key, text := range d.values {
		values[key] = *text
	}
	f, err := d.entry.Build(values)
	if c := d.entry.Counter; err == nil && counted && c.Key != catalog.Depth {
		if d.count < c.Min || d.count > c.Max {
			return nil, fmt.Errorf("the number of %s is %d, outside the limit of %d to %d", strings.ToLower(c.Label), d.count, c.Min, c.Max)
		}
		return d.entry.Build(d.entry.WithCount(values, d.count))
	}
	if fractal, ok := f.(figure.Fractal); ok && d.byDepth {
		return fractal.Shown(figure.Display{ColorByDepth: true}), err
	}
	return f, err
}

// view shows a figure's own canvas pixel for pixel, or else fits the figure to the size asked for.
func (d *drawing) view(f figure.Figure, hasWidth, hasHeight bool) (canvas.View, error) {
	const fractalWidth = 1000
	area := f.Bounds()
	width := float64(fractalWidth)
	if framed, ok := f.(figure.Framed); ok {
		area, width = framed.Frame(), framed.Frame().W
	}
	height := width * area.H / area.W
	switch {
	case d.values[catalog.Width] != nil:
	case hasWidth && hasHeight:
		width, height = float64(d.width), float64(d.height)
	case hasWidth:
		width, height = float64(d.width), max(1, float64(d.width)*area.H/area.W)
	case hasHeight:
		width, height = max(1, float64(d.height)*area.W/area.H), float64(d.height)
	}
	width, height = math.Round(width), math.Round(height)
	return canvas.Fit(area, width, height), render.CheckSize(int(width), int(height))
}
