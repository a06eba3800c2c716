package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed dist
var dist embed.FS

// bundle serves the built page from the folder dist. Every path that is no
// file is a view of the page, and gets index.html.
type bundle struct {
	files fs.FS
	ready sync.Map // a file's name to its *asset
}

// asset is content that is sent many times, and so is compressed once.
type asset struct {
	mediaType, tag string
	plain, packed  []byte
}

// mediaTypes overrule the machine's own table, which on Windows may call a script plain text.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",

	".webmanifest": "application/manifest+json",
}

func newBundle(files fs.FS) *bundle { return &bundle{files: files} }

func (b *bundle) ServeHTTP(writer http.ResponseWriter, request *http.Request) {
	if request.Method != http.MethodGet && request.Method != http.MethodHead {
		writer.Header().Set("Allow", "GET, HEAD")
		writer.WriteHeader(http.StatusMethodNotAllowed)
		return
	}
	hashed := strings.HasPrefix(request.URL.Path, "/assets/")
	found, err := b.asset(request.URL.Path)
	if err != nil && !hashed {
		found, err = b.asset("/index.html")
	}
	if err != nil {
		http.NotFound(writer, request)
		return
	}
	writer.Header().Set("Cache-Control", "no-cache")
	if hashed {
		writer.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	found.ServeHTTP(writer, request)
}

func (b *bundle) asset(name string) (*asset, error) {
	if known, ok := b.ready.Load(name); ok {
		return known.(*asset), nil
	}
	content, err := fs.ReadFile(b.files, "dist"+name)
	if err != nil {
		return nil, err
	}
	mediaType := mediaTypes[path.Ext(name)]
	if mediaType == "" {
		mediaType = mime.TypeByExtension(path.Ext(name))
	}
	made := newAsset(mediaType, content)
	b.ready.Store(name, made)
	return made, nil
}

func newAsset(mediaType string, content []byte) *asset {
	// Neither the level nor a write to memory can fail.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(content)
	_ = packer.Close()
	hash := sha256.Sum256(content)
	return &asset{mediaType: mediaType, tag: fmt.Sprintf(`W/"%x"`, hash[:8]), plain: content, packed: packed.Bytes()}
}

func (a *asset) ServeHTTP(writer http.ResponseWriter, request *http.Request) {
	header, content := writer.Header(), a.plain
	header.Set("Content-Type", a.mediaType)
	header.Set("ETag", a.tag)
	header.Add("Vary", "Accept-Encoding")
	if strings.Contains(request.Header.Get("Accept-Encoding"), "gzip") && len(a.packed) < len(a.plain) {
		header.Set("Content-Encoding", "gzip")
		content = a.packed
	}
	http.ServeContent(writer, request, "", time.Time{}, bytes.NewReader(content))
}
