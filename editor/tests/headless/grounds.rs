use crate::designer::{Designer, edit};
use castle_game::tooling::read_ground;
use castle_rules::Point;
use fyroxed_base::message::Message;

/// The centres of each chunk's obstacles, as the game would read them.
fn obstacles(designer: &Designer) -> Vec<Vec<Point>> {
    designer.scene(|graph, root| {
        let chunks = read_ground(graph, root).unwrap().terrain.unwrap().chunks;
        chunks.iter().map(|it| it.obstacles.iter().map(|it| it.centre).collect()).collect()
    })
}

#[test]
fn a_prop_takes_its_obstacle_to_whichever_chunk_it_is_dragged_to() {
    edit("", |designer| {
        designer.choose_from_menu("1  hanyang");
        designer.wait_for_tab("grounds/hanyang.rgs");
        // The first chunk's middle is at (-600, -50), and the second's at (500, -50).
        assert!(obstacles(designer)[0].contains(&Point(340, 270)));
        designer.one_step(|| designer.drag((-260, 220), (500, 220)));
        let after = obstacles(designer);
        assert!(!after[0].contains(&Point(340, 270)) && after[1].contains(&Point(0, 270)));
        assert_eq!(designer.problems(), [""; 0]);

        designer.drag((500, 220), (500, 500));
        assert!(designer.problems()[0].contains("the obstacle stands on no Chunk's square"));
        designer.send(|| Message::UndoCurrentSceneCommand);
        assert_eq!(designer.problems(), [""; 0]);
    });
}
