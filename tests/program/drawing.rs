//! The Draw tab, and the sliders' links, in the real window.

use crate::support::screen::Screen;
use orogen::document::{self, Document};

fn drag(screen: &Screen, (x, y): (i32, i32), east: i32, south: i32) {
    let step = format!(" mousemove_relative -- {} {} sleep 0.1", east / 4, south / 4);
    screen.changes(&format!("mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.2{} mouseup 1", step.repeat(4)));
}

/// The document on screen.
fn saved(screen: &Screen, name: &str) -> Document {
    screen.name_file("ctrl+shift+s", name);
    screen.act("key Return");
    screen.wait_for("the file", || screen.sandbox.path(name).exists());
    screen.settled();
    document::open(&screen.sandbox.path(name)).unwrap().document
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stroke_is_drawn_picked_moved_deleted_and_undone() {
    let screen = Screen::open("--preset blank --size 129");
    screen.changes("key b key t");
    drag(&screen, (760, 300), 120, 0);
    screen.click(screen.button("Sea"));
    drag(&screen, (800, 520), 0, 40);
    let drawn = saved(&screen, "drawn.toml");
    let [ridge, sea] = &drawn.recipe.strokes[..] else { panic!("two drags made {:?}", drawn.recipe.strokes) };
    // From above, north is up. A straight drag needs only its ends.
    assert!(ridge.path.len() == 2 && ridge.path[1].place.x > ridge.path[0].place.x + 0.1, "{ridge:?}");
    assert!(sea.path[0].place.y > 0.7 && ridge.path[0].place.y < 0.5);

    screen.click(screen.button("Pick"));
    drag(&screen, (820, 300), 0, -60);
    screen.click(screen.button("2. Sea"));
    screen.changes("mousemove 700 400 key Delete");
    let edited = saved(&screen, "edited.toml").recipe.strokes;
    assert!(
        edited.len() == 1 && edited[0].path.iter().zip(&ridge.path).all(|(is, was)| is.place.y < was.place.y - 0.05)
    );

    screen.changes("key ctrl+z");
    screen.changes("key ctrl+z");
    assert_eq!(saved(&screen, "undone.toml").recipe, drawn.recipe);
}

#[test]
#[ignore = "needs Xvfb"]
fn amplitude_follows_roughness_and_a_reset_brings_the_presets_back() {
    let screen = Screen::open("--preset island --size 65");
    let first = saved(&screen, "first.toml").recipe;
    let first_view = screen.settled();
    screen.changes("key bracketright");
    assert!(saved(&screen, "rougher.toml").recipe.amplitude < 0.95 * first.amplitude);
    screen.click(screen.control("Roughness", "Button"));
    assert_eq!(saved(&screen, "reset.toml").recipe, first);
    assert!(screen.settled() == first_view, "the camera moved");
}

#[test]
#[ignore = "needs Xvfb"]
fn every_tab_is_a_click_from_drawing_and_back() {
    let screen = Screen::open("--size 33");
    for (tab, words) in [("Terrain", "SHAPING"), ("View", "EXPLORE"), ("Learn", "WHAT H DOES")] {
        for (tab, words) in [("Draw", "TOOLS"), (tab, words)] {
            screen.click(screen.button(tab));
            screen.says(words);
        }
    }
}
