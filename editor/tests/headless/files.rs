//! Every shipped scene and screen goes through the editor and comes out meaning the same.

use crate::designer::edit;
use castle_game::tooling::{Project, check};
use fyrox::{
    core::{futures::executor::block_on, reflect::Reflect},
    graph::SceneGraph,
    gui::grid::{Grid, GridDimension, SizeMode},
};
use fyroxed_base::message::Message;
use std::{
    fs,
    path::{Path, PathBuf},
};

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found =
        paths.flat_map(|path| if path.is_dir() { files_in(&path, extension) } else { vec![path] });
    found.filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

/// Every plain value of a node that the inspector can show, by its path.
fn values(node: &dyn Reflect) -> Vec<String> {
    let mut found = Vec::new();
    let resources = [std::any::TypeId::of::<fyrox::asset::untyped::UntypedResource>()];
    node.enumerate_fields_recursively(
        &mut |path, _, value| {
            value.as_any(&mut |any| {
                use fyrox::core::{ImmutableString, algebra::*};
                macro_rules! one_of {
                    ($($kind:ty),*) => { false $(|| any.is::<$kind>())* };
                }
                if one_of!(
                    bool,
                    u8,
                    u32,
                    usize,
                    f32,
                    char,
                    String,
                    ImmutableString,
                    Vector2<f32>,
                    Vector3<f32>,
                    UnitQuaternion<f32>
                ) {
                    found.push(format!("{path} = {value:?}"));
                }
            });
        },
        &resources,
    );
    // A grid also stores how its last layout went. Only a strict size is the designer's.
    found.retain(|value| {
        !["].actual_size", "].location", "].desired_size"].iter().any(|cache| value.contains(cache))
    });
    node.downcast_ref::<Grid>(&mut |grid| {
        for sizes in grid.iter().flat_map(|grid| [grid.rows.borrow(), grid.columns.borrow()]) {
            let strict = |size: &GridDimension| {
                (size.size_mode == SizeMode::Strict).then_some(size.desired_size)
            };
            found.extend(
                sizes.iter().map(|size| format!("{:?} {:?}", size.size_mode, strict(size))),
            );
        }
    });
    found
}

/// As the game would load the file, in the order of its tree.
fn meaning(project: &Project, path: &Path) -> Vec<String> {
    let file = path.strip_prefix("data").unwrap().to_str().unwrap();
    if file.ends_with(".ui") {
        let ui = block_on(project.loader().ui(file)).unwrap();
        let sheet = ui.traverse_iter(ui.node(ui.root()).children()[0]);
        return sheet.flat_map(|(_, widget)| values(widget)).collect();
    }
    let graph = block_on(project.loader().scene(file)).unwrap().graph;
    let pictures = graph.traverse_iter(graph.get_root()).filter_map(|(_, node)| {
        let texture = castle_game::tooling::quad_of(node)?.texture;
        Some(format!("{:?}", project.loader().resources().resource_path(&texture)))
    });
    graph
        .traverse_iter(graph.get_root())
        .flat_map(|(_, node)| values(node))
        .chain(pictures)
        .collect()
}

/// With the layout of every stage, which rests on handles between nodes.
fn all_meanings(files: &[PathBuf]) -> (Vec<Vec<String>>, Vec<castle_rules::Layout>) {
    let project = Project::open(Path::new("data")).unwrap();
    assert_eq!(block_on(check(project.loader(), |_, _| {})), []);
    let content = project.content().unwrap();
    let layouts = (1..=8).map(|stage| project.layout(&content, stage).unwrap()).collect();
    (files.iter().map(|file| meaning(&project, file)).collect(), layouts)
}

/// The editor slows down with each open tab, so the scenes are spread over several tests.
fn round_trip(extension: &'static str, (part, parts): (usize, usize), at_least: usize) {
    edit("maps/meadow.rgs", |designer| {
        let mut files = files_in(Path::new("data"), extension);
        assert!(files.len() >= at_least);
        files.sort();
        let files = Vec::from_iter(files.into_iter().skip(part).step_by(parts));
        let (meanings, layouts) = all_meanings(&files);
        for file in files.clone() {
            let tab = file.to_str().unwrap().to_owned();
            designer.with(move |editor| editor.message_sender.send(Message::LoadScene(file)));
            designer.wait_for_tab(&tab);
        }
        // All in one update, since the editor's check would read a file that is being written.
        designer.wait_until(|| !designer.text("Problem count").contains("Checking"));
        let written = |file: &PathBuf| fs::metadata(file).unwrap().modified().unwrap();
        let times = Vec::from_iter(files.iter().map(written));
        designer.with(|editor| {
            for (id, path) in
                editor.scenes.iter().filter_map(|tab| Some((tab.id, tab.path.clone()?)))
            {
                editor.message_sender.send(Message::SaveScene { id, path });
            }
        });
        designer.settle();
        assert!(files.iter().zip(times).all(|(file, time)| written(file) != time));
        let (new_meanings, new_layouts) = all_meanings(&files);
        for ((file, old), new) in files.iter().zip(meanings).zip(new_meanings) {
            assert!(old.len() > 10 && old.len() == new.len(), "{file:?}");
            assert_eq!(old.iter().zip(&new).find(|(old, new)| old != new), None, "{file:?}");
        }
        assert_eq!(new_layouts, layouts);
    });
}

#[test]
fn the_first_of_every_three_scenes_and_prefabs() {
    round_trip("rgs", (0, 3), 70);
}

#[test]
fn the_second_of_every_three_scenes_and_prefabs() {
    round_trip("rgs", (1, 3), 70);
}

#[test]
fn the_third_of_every_three_scenes_and_prefabs() {
    round_trip("rgs", (2, 3), 70);
}

#[test]
fn every_screen() {
    round_trip("ui", (0, 1), 12);
}
