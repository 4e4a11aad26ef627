package webui

import (
	"net/http"
	"strings"

	"golang.org/x/text/language"
)

// The locales, as they stand at the start of a page's path.
const (
	english     = "en"
	simplified  = "zh-Hans"
	traditional = "zh-Hant"
)

// localeCookie is set by the page when a visitor picks a language.
const localeCookie = "locale"

type locale struct {
	Tag string
	// Name is in the language itself, and so needs no translation.
	Name      string
	OpenGraph string
}

var locales = []locale{
	{english, "English", "en_US"},
	{simplified, "简体中文", "zh_CN"},
	{traditional, "繁體中文", "zh_TW"},
}

func findLocale(tag string) (locale, bool) {
	for _, l := range locales {
		if strings.EqualFold(l.Tag, tag) {
			return l, true
		}
	}
	return locale{}, false
}

// preferredLocale chooses for a URL that names no locale.
func preferredLocale(r *http.Request) locale {
	if cookie, err := r.Cookie(localeCookie); err == nil {
		if l, ok := findLocale(cookie.Value); ok {
			return l
		}
	}
	l, _ := findLocale(acceptedTag(r.Header.Get("Accept-Language")))
	return l
}

// acceptedTag returns the first language in the header that we speak. A
// language.Matcher would go further, and offer Chinese to readers of Tibetan.
func acceptedTag(header string) string {
	tags, _, _ := language.ParseAcceptLanguage(header) // a broken header accepts nothing
	for _, tag := range tags {
		base, _, _ := tag.Raw()
		// Script is the tag's own if it has one, and otherwise the usual one in its region.
		script, _ := tag.Script()
		switch {
		case base.String() == "en":
			return english
		case base.String() == "zh" && script.String() == "Hant":
			return traditional
		case base.String() == "zh":
			return simplified
		}
	}
	return english
}
