//! What a drawing holds is baked, or else refused by name.

use bakery::art::{bake_icon, bake_picture, bake_rig};
use serde_json::{Value, json};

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

const RIG: &str = r#"<g id="body" data-pivot="1 2"><rect x="2" y="4" width="8" height="6"/></g>
<g id="face" data-pivot="3,4" data-parent="body" style="display: none"><rect x="12" y="12" width="2" height="2"/></g>"#;

#[test]
fn each_part_of_a_rig_is_cut_out_alone_and_a_hidden_one_too() {
    let (_, index) = bake_rig(drawing(RIG).path()).unwrap().unwrap();
    let index: Value = serde_json::from_str(&index.to_json().unwrap()).unwrap();
    let facts = |it: &Value| json!([it["corner"], it["cell"][2], it["cell"][3], it["hidden"]]);
    assert_eq!(facts(&index["parts"][0]), json!([[2, 5], 14, 11, null]));
    assert_eq!(facts(&index["parts"][1]), json!([[17, 17], 5, 5, true]));
    assert_eq!(index["parts"][1]["parent"], "body");
    assert!(bake_rig(drawing(r#"<rect width="9" height="9"/>"#).path()).unwrap().is_none());
}

#[test]
fn a_faulty_rig_is_refused_with_the_name_of_the_part() {
    for (old, new, cause) in [
        ("3,4", "3", "the data-pivot of `face` is not two numbers"),
        ("3,4", "3,NaN", "the data-pivot of `face` is not two numbers"),
        (r#"parent="body""#, r#"parent="arm""#, "the data-parent of `face` is no part: `arm`"),
        (r#"parent="body""#, r#"parent="face""#, "the part `face` is carried in a circle"),
        (r#"id="face""#, r#"id="body""#, "two parts are named `body`"),
        (r#"id="face""#, r#"id="root""#, "every rig has a `root` already"),
        (r#"data-pivot="3,4""#, "", "line 3: this is in no part"),
        (r#"x="12""#, r#"x="99""#, "the part `face`"),
    ] {
        let refusal = bake_rig(drawing(&RIG.replace(old, new)).path()).unwrap_err();
        assert!(format!("{refusal:#}").contains(cause), "{refusal:#}");
    }
}
