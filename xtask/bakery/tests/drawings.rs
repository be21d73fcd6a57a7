//! What a drawing holds is baked, or else refused by name.

use bakery::art::{bake_icon, bake_picture};

/// One red pixel.
const PNG: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";

fn drawing(body: &str) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="16" height="16">"#;
    std::fs::write(&file, format!("{start}\n{body}</svg>")).unwrap();
    file
}

fn image(link: &str) -> String {
    format!(r#"<image width="16" height="16" xlink:href="{link}"/>"#)
}

#[test]
fn an_embedded_picture_is_drawn() {
    let baked = bake_icon(drawing(&image(PNG)).path()).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(baked)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels[4 * (128 * 256 + 128)..][..4], [255, 0, 0, 255]);
}

#[test]
fn what_would_come_out_empty_or_black_is_refused() {
    let page = r#"<rect width="16" height="16" fill="red"/>"#;
    for (body, cause) in [
        (page.to_owned() + &image("snow.png"), "line 2: it links to a picture"),
        (page.to_owned() + &image(&PNG[..78]), "line 2: its embedded picture is damaged"),
        (page.to_owned() + "<text>Snow</text>", "line 2: text cannot be baked"),
        (r#"<rect x="99" width="9" height="9"/>"#.into(), "nothing is drawn on its page"),
        (r#"<rect width="16" height="9"/>"#.into(), "a backdrop must fill its page"),
    ] {
        let refusal = bake_picture(drawing(&body).path(), 1.0.try_into().unwrap()).unwrap_err();
        assert!(format!("{refusal:#}").contains(cause), "{refusal:#}");
    }
}
