//go:build js

// Parlor-wasm is the service of the static site, which web/src/site/worker.ts runs.
// The interfaces between the two are described in web/src/site/program.ts.
package main

import (
	"context"
	"syscall/js"
	_ "time/tzdata" // A browser has no files of time zones.

	"github.com/parlor-games/parlor/internal/base/asset"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/service/local"
)

var host = js.Global().Get("parlorHost")

func main() {
	asset.Fetch, asset.FetchWeights = fetch, fetchWeights
	var disk local.Disk = new(local.Memory)
	if host.Get("disk").Truthy() {
		disk = browserDisk{host.Get("disk")}
	}
	site := local.New(disk, clock.System{})
	host.Call("ready", map[string]any{
		"refresh": js.FuncOf(func(js.Value, []js.Value) any {
			go site.Refresh()
			return nil
		}),
		"serve": js.FuncOf(func(_ js.Value, args []js.Value) any {
			go serve(site, args[0], args[1], args[2])
			return nil
		}),
	})
	select {}
}

func serve(site *local.Site, request, signal, receive js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	abort := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer abort.Release()
	signal.Set("onabort", abort)
	defer signal.Set("onabort", nil)
	if signal.Get("aborted").Bool() {
		cancel()
	}
	asked := local.Request{Method: request.Get("method").String(), Address: request.Get("address").String(), Body: toGo(request.Get("body"))}
	answer := site.Serve(ctx, asked, func(line []byte) { receive.Invoke(map[string]any{"content": toJS(line)}) })
	receive.Invoke(map[string]any{"content": toJS(answer.Content), "last": true, "refused": answer.Refused, "name": answer.Name, "mediaType": answer.MediaType})
}

func fetch(name string) []byte {
	content, err := await(host.Call("fetch", name))
	if err != nil {
		// The host tries again for as long as the network fails, so the site has no such file.
		panic(err)
	}
	return toGo(content)
}

func fetchWeights(ctx context.Context, family string) error {
	arrived := make(chan error, 1)
	go func() {
		_, err := await(host.Call("fetchWeights", family))
		arrived <- err
	}()
	select {
	case err := <-arrived:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func toGo(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

func toJS(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}
