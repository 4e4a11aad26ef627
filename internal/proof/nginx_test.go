//go:build unix

package proof

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// nginxMain stands for the system's own nginx.conf, which includes a site's file.
const nginxMain = `
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path temp;
	proxy_temp_path temp;
	fastcgi_temp_path temp;
	uwsgi_temp_path temp;
	scgi_temp_path temp;
	include site.conf;
}`

// proxy is nginx running deploy/nginx.conf on loopback.
type proxy struct {
	program, httpPort, httpsPort string
	roots                        *x509.CertPool
}

func newProxy(t *testing.T) *proxy {
	t.Helper()
	return &proxy{program: require(t, "TABLETOPE_TEST_NGINX", "the path of nginx"), httpPort: freePort(t), httpsPort: freePort(t)}
}

func (p *proxy) origin() string { return "https://localhost:" + p.httpsPort }

func (p *proxy) start(t *testing.T, nodeURL string) {
	t.Helper()
	folder := t.TempDir()
	var certificate, key []byte
	certificate, key, p.roots = selfSign(t, "localhost")
	for name, content := range map[string][]byte{
		"nginx.conf": []byte(nginxMain), "site.conf": p.site(t, folder, nodeURL), "fullchain.pem": certificate, "privkey.pem": key,
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
	}
	cmd := exec.Command(p.program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	cmd.Stderr = t.Output()
	must(t, cmd.Start())
	exited := make(chan struct{})
	go func() { _ = cmd.Wait(); close(exited) }() // its log says why
	t.Cleanup(func() { _ = cmd.Process.Kill(); <-exited })
	eventually(t, "nginx listens", func() bool {
		select {
		case <-exited:
			t.Fatal("nginx did not start")
		default:
		}
		conn, err := net.Dial("tcp", "127.0.0.1:"+p.httpsPort)
		return err == nil && conn.Close() == nil
	})
}

// site returns deploy/nginx.conf with other ports, names and certificate paths.
func (p *proxy) site(t *testing.T, folder, nodeURL string) []byte {
	t.Helper()
	text, err := os.ReadFile(moduleRoot + "/deploy/nginx.conf")
	must(t, err)
	site := string(text)
	for _, change := range [][2]string{
		{"listen 80", "listen 127.0.0.1:" + p.httpPort},
		{"listen 443", "listen 127.0.0.1:" + p.httpsPort},
		{"[::]:80", "127.0.0.1:" + freePort(t)}, // not every machine has IPv6
		{"[::]:443", "127.0.0.1:" + freePort(t)},
		{"server 127.0.0.1:2568", "server " + strings.TrimPrefix(nodeURL, "http://")},
		{"/etc/letsencrypt/live/games.example.org", folder},
		{"https://games.example.org", p.origin()},
		{"games.example.org", "localhost"},
	} {
		if !strings.Contains(site, change[0]) {
			t.Fatalf("deploy/nginx.conf no longer has %q", change[0])
		}
		site = strings.ReplaceAll(site, change[0], change[1])
	}
	return []byte(site)
}

// selfSign returns a certificate and its key in PEM, and a pool that trusts it.
func selfSign(t *testing.T, name string) (certificate, key []byte, roots *x509.CertPool) {
	t.Helper()
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{name}, NotAfter: time.Now().Add(time.Hour)}
	template.Subject.CommonName = name
	certificate, err = x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	must(t, err)
	key, err = x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	certificate, roots = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	return certificate, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), roots
}
