package bot

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
)

// maxLink is the most bytes in a link.
const maxLink = 2048

// Link is the address of a site, or of a table there.
type Link struct {
	// Site has a scheme and a host, and no path.
	Site string
	// Match is a table's id, or empty.
	Match string
}

// linkPath matches a table's page, or a page that one might copy a site's address from.
var linkPath = regexp.MustCompile(`^(?:/[\w-]+)?/room/([0-9a-f]{32})/?$|^(?:/[a-z]{2}(?:-\w+)?(?:/[a-z]+)?)?/?$`)

// ParseLink reads an address as a browser shows it.
func ParseLink(text string) (Link, error) {
	u, err := url.Parse(text)
	if err == nil && len(text) <= maxLink && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" {
		if found := linkPath.FindStringSubmatch(u.Path); found != nil && path.Base(u.Path) != "room" {
			return Link{Site: u.Scheme + "://" + u.Host, Match: found[1]}, nil
		}
	}
	return Link{}, fmt.Errorf("%.100q is neither a table's link, such as http://127.0.0.1:2568/en/room/…, nor a site's address", text)
}

// String returns an address that a browser can open.
func (l Link) String() string {
	if l.Match == "" {
		return l.Site
	}
	return l.Site + "/en/room/" + l.Match
}
