package webui

import (
	_ "embed" // for the page's template
	"encoding/json"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// site is site.json, in which the web app's build names its files and gives
// the text of its pages, from the same catalogs that the app itself reads.
type site struct {
	Script, Style, Icon, TouchIcon, Preview string
	// Version is a hash of all that a browser keeps. It is empty in watch mode.
	Version string
	// Pages are by path after the locale.
	Pages       map[string]page
	NotFound    page
	NeedsScript translations
	// Invitation is the text of a room whose table waits for a player.
	Invitation page
	// Names holds the names of games and surfaces.
	Names map[string]translations
	// MinpentaiRules is the address of the file behind that game's rules page.
	MinpentaiRules string
}

type page struct {
	Title, Description translations
	// Preload lists the scripts that the page needs to paint.
	Preload []string
}

// card is what a link to a page shows of it.
type card struct {
	Title, Description, Image string
}

// translations holds one string by locale tag.
type translations map[string]string

// pages serves every path that is not a file.
type pages struct {
	Config
	files fs.FS
}

func (p *pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s, err := readSite(p.files)
	if err != nil {
		notBuilt(w, err)
		return
	}
	path := strings.Trim(r.URL.Path, "/")
	first, rest, _ := strings.Cut(path, "/")
	l, explicit := findLocale(first)
	if explicit {
		path = rest
	} else {
		l = preferredLocale(r)
		w.Header().Add("Vary", "Accept-Language, Cookie")
	}
	w.Header().Set("Cache-Control", "no-cache")

	content, found := s.Pages[path]
	section, id, _ := strings.Cut(path, "/")
	byID, hasID := s.Pages[section+"/*"]
	if hasID = hasID && !found && id != "" && !strings.Contains(id, "/"); hasID {
		content, found = byID, true
	}
	status := http.StatusOK
	switch canonical := "/" + l.Tag + "/" + path; {
	case !found:
		content, status, path = s.NotFound, http.StatusNotFound, ""
	case r.URL.Path != canonical:
		http.Redirect(w, r, (&url.URL{Path: canonical, RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
		return
	}
	card := card{Title: content.Title[l.Tag], Description: content.Description[l.Tag], Image: s.Preview}
	if picture, ok := pictureFor(path, r.URL.Query()); ok {
		card.Image = picture
	}
	if hasID && section == "room" {
		if invitation, waiting := p.Invitations(r.Context(), id); waiting {
			card.Title, card.Description = invitation.words(s, l)
		}
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	// The template is tested, so this fails only when the visitor has gone.
	_ = pageTemplate.Execute(w, map[string]any{
		"Site": s, "Locale": l, "Locales": locales, "Origin": p.originOf(r), "Path": path, "Query": queryOf(r),
		"Card": card, "Preload": content.Preload, "Unlisted": hasID,
	})
}

func notBuilt(w http.ResponseWriter, cause error) {
	slog.Error("the web app is not built", "error", cause)
	http.Error(w, "the web app is not built", http.StatusInternalServerError)
}

// readSite is called for each request, since watch mode rewrites site.json.
func readSite(files fs.FS) (site, error) {
	var s site
	data, err := fs.ReadFile(files, "site.json")
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	return s, err
}

func (p *pages) originOf(r *http.Request) string {
	if p.Origin != "" {
		return p.Origin
	}
	return "http://" + r.Host
}

func queryOf(r *http.Request) string {
	if r.URL.RawQuery == "" {
		return ""
	}
	return "?" + r.URL.RawQuery
}
