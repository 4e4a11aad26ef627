package render

// The colours of the web app's tokens.css, to which a test holds them.
const (
	sky        = "#0a1124"
	skyLow     = "#16304a"
	ink        = "#f3eedf"
	inkSoft    = "#b3bfd3"
	accent     = "#f2cb72"
	jade       = "#5fa58a"
	jadeDeep   = "#3b7f6b"
	jadeLine   = "#1d4a3f"
	stoneDark  = "#4a2410"
	stoneLight = "#fbfaf1"
	markLast   = "#e8362c"
	markPath   = "#ffd659"
	fieldTile  = "#14243c"
	fieldLit   = "#34726a"
	fieldEdge  = "#07131c"
	fieldRock  = "#8493a6"
)

var seatColours = []string{"#62dcf2", "#ffb13d", "#ff8ab5", "#bdea5e"}

var seamColours = []string{"#ff8a6b", "#7cc4ff", "#e5a3ff", "#d7e86b"}

// paints defines the gradients. The lighter and darker stops are shades of the stones.
const paints = `<defs>
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="` + sky + `"/><stop offset="1" stop-color="` + skyLow + `"/></linearGradient>
<radialGradient id="jade" cx=".4" cy=".3" r=".95"><stop offset=".15" stop-color="` + jade + `"/><stop offset="1" stop-color="` + jadeDeep + `"/></radialGradient>
<radialGradient id="stone0" cx=".36" cy=".3" r=".75"><stop stop-color="#94592f"/><stop offset=".5" stop-color="` + stoneDark + `"/><stop offset="1" stop-color="#2a1207"/></radialGradient>
<radialGradient id="stone1" cx=".36" cy=".3" r=".75"><stop stop-color="#ffffff"/><stop offset=".55" stop-color="` + stoneLight + `"/><stop offset="1" stop-color="#c4cfbf"/></radialGradient>
</defs>`
