package cli

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/sketch"
)

// drawCommand returns a command with a subcommand for each figure in the catalog.
func (s *session) drawCommand() *cobra.Command {
	var names []string
	for _, entry := range drawing.Catalog {
		names = append(names, entry.Name)
	}

	cmd := &cobra.Command{
		Use:   "draw FIGURE -o FILE",
		Short: "Draw a figure as PNG, SVG or PDF",
		Example: "  puzzlebench draw freddy --depth 6 -o freddy.png\n" +
			"  puzzlebench draw tree --copies '0, 1, 30, 0.7; 0, 1, -30, 0.7' -o tree.pdf\n" +
			"  puzzlebench draw snowman --radii 20,40,60 -o snowman.svg\n" +
			"  puzzlebench draw freddy --code answers.py --depth 3 -o mine.png",
		// This command runs only if no figure is named. It should report that mistake, not the figure's flags as
		// unknown.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("name a figure: %s", joinWithOr(names))
			}
			return fmt.Errorf("there is no figure %q: use %s", args[0], joinWithOr(names))
		},
	}
	for _, entry := range drawing.Catalog {
		cmd.AddCommand(s.figureCommand(entry))
	}
	return cmd
}

// A figureCmd is the flags of one figure's command.
type figureCmd struct {
	*session
	entry        drawing.Entry
	params       map[drawing.Key]*string
	output       string
	colorByDepth bool
	code         string // the user's file, or ""
	python       pythonFlag

	// count is --depth for a figure that has no depth. It sets what the arrow keys change in the window.
	count int
	// width and height are for a figure that has no size among its parameters.
	width, height int
}

func (s *session) figureCommand(entry drawing.Entry) *cobra.Command {
	c := &figureCmd{session: s, entry: entry, params: map[drawing.Key]*string{}}
	cmd := &cobra.Command{Use: entry.Name + " -o FILE", Short: entry.About, Args: cobra.NoArgs, RunE: stoppable(c.run)}

	flags := cmd.Flags()
	flags.StringVarP(&c.output, "output", "o", "", "the file to write: .png, .svg or .pdf")
	for _, p := range entry.Params {
		c.params[p.Key] = flags.String(string(p.Key), p.Default, p.Usage)
	}
	if c.hasDepthParam() {
		flags.BoolVar(&c.colorByDepth, "color-by-depth", false, "give each depth its own colour")
	} else {
		flags.IntVar(&c.count, "depth", 0, entry.Counter.Noun()+", as the arrow keys set it in the window")
	}
	if !c.hasSizeParams() {
		flags.IntVar(&c.width, "width", 0, "the picture's width in pixels (default: in proportion)")
		flags.IntVar(&c.height, "height", 0, "the picture's height in pixels (default: in proportion)")
	}
	if call, isExercise := entry.CourseCall(nil); isExercise {
		flags.StringVar(&c.code, "code", "", "draw with the function "+call.Name+" of your own Python `file`")
		c.python.addTo(cmd)
	}
	return cmd
}

func (c *figureCmd) hasDepthParam() bool { return c.entry.Counter.Key == drawing.Depth }
func (c *figureCmd) hasSizeParams() bool { return c.params[drawing.Width] != nil }

func (c *figureCmd) run(cmd *cobra.Command, _ []string) error {
	format, err := outputFormat(c.output)
	if err != nil {
		return err
	}
	values, err := c.values(cmd)
	if err != nil {
		return err
	}
	f, err := c.entry.Build(values)
	if err != nil {
		return err
	}
	var picture canvas.Picture = f
	if c.code != "" {
		picture, err = c.drawWithCode(cmd.Context(), values)
	}
	if err != nil {
		return err
	}
	view, err := c.view(cmd, f, picture)
	if err != nil {
		return err
	}

	return c.writeFile(cmd.Context(), c.output, func(ctx context.Context, w io.Writer) error {
		return format.Write(ctx, w, c.scene(picture, view), canvas.Print())
	})
}

// drawWithCode returns what the user's own function draws. It warns if that is wrong, and fails if it is unfinished.
func (c *figureCmd) drawWithCode(ctx context.Context, values drawing.Values) (canvas.Picture, error) {
	ctx, stop := cancelOnSignal(ctx)
	defer stop()
	call, _ := c.entry.CourseCall(values)
	run, err := check.Call(ctx, c.python.program(c.code), call.String())
	switch {
	case err != nil:
		return nil, err
	case run.Stopped:
		return nil, notFoundError{fmt.Errorf("%s stopped at line %d of %s: %s", call.Name, run.Line, c.code, run.Got)}
	case run.Verdict == check.Wrong:
		c.warn(run.Mistake())
	}
	return run.Made.(sketch.Picture).Bare(), nil
}

// scene draws a figure, and warns if it had to be thinned out.
func (c *figureCmd) scene(f canvas.Picture, view canvas.View) canvas.Scene {
	fractal, ok := f.(figure.Fractal)
	if !ok {
		return f.Scene(view)
	}
	scene, detail := fractal.Shown(figure.Display{ColorByDepth: c.colorByDepth, Thorough: true}).Draw(view)
	if detail.Thinned {
		c.warn(drawing.WhyThinned(fractal))
	}
	return scene
}

// values returns the parameters that the flags give.
func (c *figureCmd) values(cmd *cobra.Command) (drawing.Values, error) {
	values := drawing.Values{}
	for key, text := range c.params {
		values[key] = *text
	}
	if _, err := c.entry.Build(values); err != nil || c.hasDepthParam() || !cmd.Flags().Changed("depth") {
		return values, err
	}
	limit := c.entry.Counter
	if c.count < limit.Min || c.count > limit.Max {
		return nil, fmt.Errorf("%s is %d, outside the limit of %d to %d", limit.Noun(), c.count, limit.Min, limit.Max)
	}
	return c.entry.WithCount(values, c.count), nil
}

// view shows a figure's own frame pixel for pixel, or else fits the figure to the size asked for.
func (c *figureCmd) view(cmd *cobra.Command, f figure.Figure, picture canvas.Picture) (canvas.View, error) {
	area, width := naturalSize(f, picture)
	height := width * area.H / area.W
	if !c.hasSizeParams() {
		width, height = c.resize(cmd, area, width, height)
	}

	width, height = math.Round(width), math.Round(height)
	if err := render.CheckSize(int(width), int(height)); err != nil {
		return canvas.View{}, err
	}
	return canvas.Fit(area, width, height), nil
}

// naturalSize returns the area of a figure to show, and its width in pixels if no flag gives one.
func naturalSize(f figure.Figure, picture canvas.Picture) (area canvas.Rect, width float64) {
	if framed, ok := f.(figure.Framed); ok {
		frame := framed.Frame()
		return frame, frame.W
	}
	const side = 1000
	area = picture.Bounds()
	if _, ok := f.(figure.SelfSimilar); ok && area.H > area.W {
		return area, max(1, side*area.W/area.H) // it may be too slender for that width
	}
	return area, side
}

// resize applies --width and --height to a size. If only one is given, the other keeps the area's proportions.
func (c *figureCmd) resize(cmd *cobra.Command, area canvas.Rect, width, height float64) (float64, float64) {
	hasWidth := cmd.Flags().Changed("width")
	hasHeight := cmd.Flags().Changed("height")
	switch {
	case hasWidth && hasHeight:
		width, height = float64(c.width), float64(c.height)
	case hasWidth:
		width = float64(c.width)
		height = max(1, width*area.H/area.W)
	case hasHeight:
		height = float64(c.height)
		width = max(1, height*area.W/area.H)
	}
	return width, height
}
