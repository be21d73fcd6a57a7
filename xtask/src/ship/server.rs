//! Serves a site from memory to this computer alone.

use super::site::{PAGE, Site};
use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use std::net::Ipv4Addr;
use tiny_http::{Header, Request, Response};

pub struct Server(tiny_http::Server);

impl Server {
    pub fn bind(port: u16) -> Result<Self> {
        let refuse =
            |error| anyhow!("port {port} cannot be used ({error}); choose another with --port");
        tiny_http::Server::http((Ipv4Addr::LOCALHOST, port)).map(Self).map_err(refuse)
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.0.server_addr())
    }

    /// Until the program is stopped.
    pub fn run(&self, site: &Site) {
        std::thread::scope(|scope| {
            for request in self.0.incoming_requests() {
                // A browser that hangs up early is no failure of the server.
                scope.spawn(|| _ = answer(request, site));
            }
        });
    }
}

fn answer(request: Request, site: &Site) -> std::io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = if path.is_empty() {
        PAGE.into()
    } else {
        percent_decode_str(path).decode_utf8_lossy().into_owned()
    };
    let takes_gzip = (request.headers().iter()).any(|header| {
        header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip")
    });
    let Some(bytes) = if takes_gzip { &site.gzipped } else { &site.files }.get(&path) else {
        return request.respond(Response::empty(404));
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let headers = [("Content-Type", kind)]
        .into_iter()
        .chain(takes_gzip.then_some(("Content-Encoding", "gzip")));
    let headers = headers.filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    request.respond(Response::new(
        200.into(),
        headers.collect(),
        &bytes[..],
        Some(bytes.len()),
        None,
    ))
}
