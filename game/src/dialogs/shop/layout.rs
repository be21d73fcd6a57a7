//! Where the parts of the shop stand, in interface pixels from the top left of its body.
//!
//! A wide window shows the shelf beside the details. A narrow one shows either, and so does a low one,
//! across its whole width.

use super::widgets::CELLS;
use crate::ui::Fit;
use fyrox::core::{algebra::Vector2, math::Rect};

type Area = Rect<f32>;

const LARGEST: Vector2<f32> = Vector2::new(1090.0, 600.0);
/// What the panel's frame and the space round it take of the window.
const FRAME: Vector2<f32> = Vector2::new(40.0, 38.0);
const NARROW: f32 = 400.0;
/// The least that has room for the shelf beside the details.
const WIDE: f32 = 760.0;
const ROW: f32 = 49.0;
const GAP: f32 = 10.0;
const OFFERS: f32 = 322.0;
const SLOT: Vector2<f32> = Vector2::new(45.0, 48.0);
const FIGURE: f32 = 210.0;
/// The buttons for sorting and turning the page, side by side.
const FOOTER: f32 = 226.0;
/// With the button that closes, at the header's end.
const PURSE: f32 = 156.0;
/// What the details' frame takes on each side.
const INSET: Vector2<f32> = Vector2::new(10.0, 9.0);

/// What a tab shows besides its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Furniture {
    None,
    /// This many slots in a row: the deck, the mounts or the passives.
    Slots(usize),
    /// The wearer, with the five worn pieces round it.
    Figure,
    /// The cells themselves are this many wearers, each followed by five pieces.
    Outfits(usize),
}

/// What the layout depends on.
#[derive(Clone, Copy, Debug)]
pub struct ShopShape {
    pub window: Vector2<f32>,
    pub furniture: Furniture,
    pub entries: usize,
    pub has_selection: bool,
    pub has_offers: bool,
    /// It shows one thing, and no shelf.
    pub is_single: bool,
}

#[derive(Debug, Default)]
pub struct ShopLayout {
    pub body: Vector2<f32>,
    pub is_wide: bool,
    /// The footer is then beside the tabs. The offers are in the header, or over the details' first column.
    pub is_low: bool,
    /// Whether the tabs and the cells are in sight.
    pub has_shelf: bool,
    pub cells: Vec<Area>,
    pub slots: Vec<Area>,
    pub stand: Option<Area>,
    pub figure: Option<Area>,
    pub foes: Option<Area>,
    pub footer: Option<Area>,
    pub details: Option<Area>,
    pub offers: Option<Area>,
}

impl ShopLayout {
    pub fn new(shape: ShopShape) -> Self {
        let mut body =
            (shape.window - FRAME).inf(&LARGEST).sup(&Vector2::new(OFFERS - 2.0, 4.0 * ROW));
        if Fit::Panel.is_low(shape.window) && body.x > NARROW {
            return Self::low(body, shape);
        }
        let is_wide = body.x >= WIDE && !shape.is_single;
        if !is_wide {
            body.x = body.x.min(NARROW);
        }
        let has_shelf = is_wide || !shape.has_selection;
        let mut layout = Self { body, is_wide, has_shelf, ..Self::default() };
        let details = if is_wide { NARROW.min(0.42 * body.x) } else { body.x };
        let (left, floor) = (body.x - details, body.y - if shape.has_offers { ROW } else { 0.0 });
        layout.offers =
            Some(Area::new(left + (details - OFFERS) / 2.0, floor + 3.0, OFFERS, ROW - 3.0))
                .filter(|_| shape.has_offers);
        if is_wide || shape.has_selection {
            let top = if is_wide { 2.0 * ROW } else { ROW };
            layout.details = Some(Area::new(left, top, details, floor - top));
        }
        if has_shelf {
            let (width, floor) = if is_wide { (left - GAP, body.y) } else { (body.x, floor) };
            layout.furnish(Area::new(0.0, 2.0 * ROW, width, floor - 2.0 * ROW), shape);
        }
        layout
    }

    fn low(body: Vector2<f32>, shape: ShopShape) -> Self {
        let body = Vector2::new(body.x.min(WIDE), body.y);
        let mut layout =
            Self { body, is_low: true, has_shelf: !shape.has_selection, ..Self::default() };
        let position = match shape.has_selection {
            true => Vector2::new(INSET.x, body.y - INSET.y - ROW + 3.0),
            false => Vector2::new(body.x - PURSE - OFFERS, 0.0),
        };
        layout.offers = Some(Area { position, size: Vector2::new(OFFERS, ROW - 3.0) })
            .filter(|_| shape.has_offers);
        if shape.has_selection {
            layout.details = Some(Area::new(0.0, ROW, body.x, body.y - ROW));
        } else {
            layout.furnish(Area::new(0.0, 2.0 * ROW, body.x, body.y - 2.0 * ROW), shape);
        }
        layout
    }

    /// Within the details' frame: the room for the words, and in a low window beside it that for
    /// the numbers.
    pub fn detail_columns(&self) -> Option<(Area, Option<Area>)> {
        let whole = Area { position: Vector2::zeros(), size: self.details?.size - 2.0 * INSET };
        if !self.is_low {
            return Some((whole, None));
        }
        let width = (whole.w() / 2.0).max(OFFERS).floor();
        let words = Area::new(0.0, 0.0, width, whole.h() - self.offers.map_or(0.0, |_| ROW));
        Some((words, Some(Area::new(width + GAP, 0.0, whole.w() - width - GAP, whole.h()))))
    }

    /// What the row of tabs may take.
    pub fn tabs_width(&self) -> f32 {
        self.body.x - if self.is_low { FOOTER } else { 0.0 }
    }

    fn furnish(&mut self, shelf: Area, ShopShape { furniture, entries, .. }: ShopShape) {
        let (mut left, mut top, right) = (shelf.x(), shelf.y(), shelf.x() + shelf.w());
        match furniture {
            Furniture::Outfits(count) => return self.dress_wearers(shelf, count),
            Furniture::Slots(count) => {
                let across = ((shelf.w() / SLOT.x) as usize).max(1);
                // Eight on a phone go in two even rows.
                let across = count.div_ceil(count.div_ceil(across).max(1)).max(1);
                self.slots = grid(Vector2::new(left, top), SLOT, across, count);
                let used = across as f32 * SLOT.x + GAP;
                self.foes =
                    Some(Area::new(used, top, right - used, SLOT.y)).filter(|it| it.w() >= 300.0);
                top += count.div_ceil(across) as f32 * SLOT.y + GAP / 2.0;
            }
            Furniture::Figure if self.is_wide && shelf.w() >= 2.5 * FIGURE => {
                let stand = Area::new(left, top + GAP, FIGURE, 1.1 * FIGURE);
                self.slots = round_figure(Area::new(left, top + ROW, FIGURE, 4.0 * SLOT.y), SLOT);
                self.figure = Some(Area::new(
                    left + 0.2 * FIGURE,
                    top + 0.38 * FIGURE,
                    0.6 * FIGURE,
                    0.66 * FIGURE,
                ));
                self.stand = Some(stand);
                left += FIGURE + GAP;
            }
            Furniture::Figure | Furniture::None => {}
        }
        let floor = shelf.y() + shelf.h() - if self.is_low { 0.0 } else { ROW };
        self.footer = Some(match self.is_low {
            true => Area::new(right - FOOTER, ROW - 1.0, FOOTER, ROW - 3.0),
            false => Area::new(left, floor + 3.0, right - left, ROW - 3.0),
        });
        let room = Vector2::new(right - left, floor - top);
        let fit =
            |least: f32| [room.x / least, room.y / least.max(94.0)].map(|it| (it as usize).max(1));
        // A shelf with few things shows them larger.
        let roomy = [160.0, 130.0, 110.0]
            .map(fit)
            .into_iter()
            .find(|[across, down]| across * down >= entries);
        let [across, down] = roomy.unwrap_or(fit(if self.is_wide { 110.0 } else { 80.0 }));
        let down = if roomy.is_some() { down } else { fit(0.0)[1] };
        let width = room.x / across as f32;
        let size = Vector2::new(width, (room.y / down as f32).min(width.max(110.0)));
        self.cells = grid(
            Vector2::new(left, top),
            size,
            across,
            (across * down).min(CELLS / across * across),
        );
    }

    fn dress_wearers(&mut self, shelf: Area, count: usize) {
        for place in (0..count).map(|it| it as f32) {
            if self.is_wide && shelf.w() >= 600.0 {
                let width = (shelf.w() - GAP) / 2.0;
                let area = Area::new(place * (width + GAP), shelf.y() + GAP, width, 336.0);
                let piece = Vector2::new(88.0, 112.0);
                let body = area.deflate(piece.x + 2.0, piece.y / 2.0);
                self.cells.extend([body].into_iter().chain(round_figure(area, piece)));
            } else {
                let wearers =
                    if self.is_low { Vector2::new(2.0, 1.0) } else { Vector2::new(1.0, 2.0) };
                let share = shelf.size.component_div(&wearers);
                let size = Vector2::new(share.x / 4.0, (share.y / 2.0).min(104.0));
                let step =
                    Vector2::new(share.x, 2.0 * size.y).component_mul(&wearers.add_scalar(-1.0));
                let corner = shelf.position + place * step;
                self.cells.push(Area::new(corner.x, corner.y, size.x, 2.0 * size.y));
                self.cells.extend(grid(corner + Vector2::new(size.x, 0.0), size, 3, 5));
            }
        }
    }
}

fn grid(corner: Vector2<f32>, size: Vector2<f32>, across: usize, count: usize) -> Vec<Area> {
    let place = |index: usize| Vector2::new((index % across) as f32, (index / across) as f32);
    (0..count)
        .map(|index| Area { position: corner + place(index).component_mul(&size), size })
        .collect()
}

/// Head, body and feet down the left, and the accessory and the tool on the right.
fn round_figure(area: Area, size: Vector2<f32>) -> Vec<Area> {
    let spots = [(0.0, 0.0), (0.0, 0.5), (0.0, 1.0), (1.0, 0.25), (1.0, 0.75)];
    let at = |(x, y)| area.position + Vector2::new(x, y).component_mul(&(area.size - size));
    spots.into_iter().map(|spot| Area { position: at(spot), size }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_any_window_the_parts_stay_in_the_body_and_no_two_buttons_overlap() {
        use Furniture::*;
        for (width, height) in (360..2000)
            .step_by(37)
            .flat_map(|it| [(it, 600), (it, 640), (it, 900), (it + 280, 340), (it + 280, 520)])
        {
            for furniture in [None, Slots(1), Slots(8), Figure, Outfits(2)] {
                for has_selection in [false, true] {
                    let window = Vector2::new(width as f32, height as f32);
                    let shape = ShopShape {
                        window,
                        furniture,
                        entries: width % 30,
                        has_selection,
                        has_offers: true,
                        is_single: false,
                    };
                    let it = ShopLayout::new(shape);
                    let details = it.details.map(|pane| match it.detail_columns().unwrap() {
                        (words, Some(_)) => words.translate(pane.position + INSET),
                        _ => pane,
                    });
                    let parts = [it.footer, details, it.offers].into_iter().flatten();
                    let parts = Vec::from_iter(parts.chain(it.cells).chain(it.slots));
                    let body = Area { position: Vector2::zeros(), size: it.body }.inflate(1.5, 1.5);
                    for (index, part) in parts.iter().enumerate() {
                        assert!(
                            body.contains(part.position)
                                && body.contains(part.right_bottom_corner()),
                            "{shape:?}"
                        );
                        assert!(part.size.min() >= 44.0, "{shape:?}");
                        assert!(
                            parts[..index].iter().all(|it| !it.intersects(part.deflate(0.5, 0.5))),
                            "{shape:?}"
                        );
                    }
                }
            }
        }
    }
}
