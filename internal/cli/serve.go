package cli

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/server"
	"github.com/tabletope/tabletope/internal/webui"
)

func newServeCommand(_ game.Catalogue) *cobra.Command {
	var addr, origin string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web app",
		Long: `Serve the web app until interrupted.

Each flag can also be set in the environment: --addr as TABLETOPE_ADDR, and so on.`,
		Example: `  tabletope serve
  tabletope serve --addr :2568    # let other devices on the network in`,
		Args:    cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error { return flagsFromEnvironment(cmd.Flags()) },
		RunE: func(cmd *cobra.Command, _ []string) error {
			origin, err := parseOrigin(origin)
			if err != nil {
				return err
			}
			app, err := webui.Handler(origin)
			if err != nil {
				return err
			}
			listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", addr)
			if err != nil {
				return fmt.Errorf("%w; choose another address with --addr HOST:PORT", err)
			}
			_, _ = fmt.Fprintln(cmd.OutOrStdout(), "Tabletope is at", browsableURL(listener.Addr().(*net.TCPAddr)))
			return server.Serve(cmd.Context(), listener, server.Handler(app))
		},
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:2568", "listen on `HOST:PORT`")
	cmd.Flags().StringVar(&origin, "origin", "", "the site's public `URL`, if it is behind a proxy")
	return cmd
}

// flagsFromEnvironment gives each flag that was not typed the value of its TABLETOPE_ variable.
func flagsFromEnvironment(flags *pflag.FlagSet) error {
	var errs []error
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "TABLETOPE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed {
			if err := flag.Value.Set(value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}

// parseOrigin returns a URL in the form of a browser's Origin header.
func parseOrigin(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.String() != u.Scheme+"://"+u.Host {
		return "", fmt.Errorf("--origin is a scheme and a host with no path, such as https://games.example.org, not %q", text)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return strings.TrimSuffix(u.String(), usualPort), nil
}

func browsableURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", addr.Port)
	}
	return "http://" + addr.String()
}
