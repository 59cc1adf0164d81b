package main

const (
	fyneTheme   = "fyne.io/fyne/v2/theme"
	glfw        = "github.com/go-gl/glfw/v3.3/glfw"
	openGL      = "github.com/go-gl/gl/v2.1/gl"
	liberation  = "codeberg.org/go-fonts/liberation/"
	typesetting = "github.com/go-text/typesetting/"
)

// cgoModules are those whose C is their own, or else is among the bundles.
var cgoModules = []string{
	"fyne.io/fyne/v2",
	"fyne.io/systray",
	"github.com/go-gl/gl",
	glfw,
	"github.com/jeandeaual/go-locale",
}

// bundles lists what a module's own licence does not speak for. The texts are read from the build, and only the
// words that introduce them are written here.
var bundles = []bundle{
	{
		name: "Code adapted by Go",
		about: "Parts of the Go runtime and standard library come from Inferno, FreeBSD's\n" +
			"libm, Cephes and fiat-crypto.",
		sources: []source{
			{pkg: "runtime", file: "memmove_amd64.s", comment: "Vita Nuova"},
			{pkg: "math", file: "exp.go", comment: "Sun Microsystems"},
			{pkg: "math", file: "log.go", comment: "Sun Microsystems"},
			{pkg: "math", file: "sin.go", comment: "Moshier"},
			{pkg: "crypto/internal/fips140/nistec/fiat", file: "README"},
		},
	},
	{
		name: "GLFW",
		about: "The C library that opens the window, with SDL's table of gamepads. On Windows\n" +
			"it uses two of Wine's headers.",
		sources: []source{
			{pkg: glfw, file: "glfw/LICENSE.md"},
			{pkg: glfw, file: "glfw/src/mappings.h", comment: "Sam Lantinga"},
			{pkg: glfw, file: "glfw/deps/mingw/dinput.h", comment: "Wine project"},
			{pkg: glfw, file: "glfw/deps/mingw/xinput.h", comment: "Wine project"},
		},
	},
	{
		name:  "Khronos OpenGL headers",
		about: "The C declarations of OpenGL, in github.com/go-gl/gl.",
		sources: []source{
			{pkg: openGL, file: "KHR/khrplatform.h", comment: "Copyright"},
			{pkg: openGL, file: "package.go", comment: "Copyright"},
		},
	},
	{
		name:    "SQLite",
		about:   "The database, translated from C into Go in modernc.org/sqlite.",
		sources: []source{{pkg: "modernc.org/sqlite", file: "LICENSE-SQLITE"}},
	},
	{
		name:    "musl libc",
		about:   "The C library that SQLite calls, translated into Go in modernc.org/libc.",
		sources: []source{{pkg: "modernc.org/libc", file: "LICENSE-3RD-PARTY.md"}},
	},
	{
		name:    "HarfBuzz",
		about:   "The text shaper, ported to Go in github.com/go-text/typesetting.",
		sources: []source{{pkg: typesetting + "harfbuzz", file: "LICENSE"}},
	},
	{
		name:    "Fontconfig",
		about:   "The table of each language's characters, in github.com/go-text/typesetting.",
		sources: []source{{pkg: typesetting + "fontscan", file: "langset_gen.go", comment: "Keith Packard"}},
	},
	{
		name:  "Liberation Sans and Mono fonts",
		about: "The fonts of pictures and printed pages, and of code.",
		sources: []source{
			{pkg: liberation + "liberationsansregular", file: "LiberationSans-Regular.ttf"},
			{pkg: liberation + "liberationsansbold", file: "LiberationSans-Bold.ttf"},
			{pkg: liberation + "liberationmonoregular", file: "LiberationMono-Regular.ttf"},
			{pkg: liberation + "liberationsansregular", file: "../LICENSE-SIL"},
		},
	},
	{
		name:  "Noto Sans font",
		about: "The font of the window, embedded by Fyne.",
		sources: []source{
			{pkg: fyneTheme, file: "font/NotoSans-Regular.ttf"},
			{pkg: fyneTheme, file: "font/NotoSans-Bold.ttf"},
			{pkg: fyneTheme, file: "font/NotoSans-Italic.ttf"},
			{pkg: fyneTheme, file: "font/NotoSans-BoldItalic.ttf"},
			{pkg: fyneTheme, file: "font/LICENSE.txt"},
		},
	},
	{
		name:  "DejaVu Sans Mono font",
		about: "The fixed-width font of the window, embedded by Fyne.",
		sources: []source{
			{pkg: fyneTheme, file: "font/DejaVuSansMono-Powerline.ttf"},
			{pkg: fyneTheme, file: "font/LICENSE_DejaVu-Powerline.txt"},
		},
	},
	{
		name:  "Inter font",
		about: "The symbols of keys in menus, embedded by Fyne.",
		sources: []source{
			{pkg: fyneTheme, file: "font/InterSymbols-Regular.ttf"},
			{pkg: fyneTheme, file: "font/LICENSE_Inter.txt"},
		},
	},
	{
		name: "EmojiOne font",
		about: "The emoji of the window, embedded by Fyne. The licence that it names is at\n" +
			"https://creativecommons.org/licenses/by/4.0/",
		sources: []source{{pkg: fyneTheme, file: "font/EmojiOneColor.otf"}},
	},
	{
		name: "Material Design icons",
		about: "Many of the icons that Fyne embeds are Google's Material Design icons, from\n" +
			"https://github.com/google/material-design-icons, under the Apache License 2.0.",
		// Fyne has no notice for them. Cobra's file is the bare licence, with nobody's name in it.
		sources: []source{{pkg: "github.com/spf13/cobra", file: "LICENSE.txt"}},
	},
}
