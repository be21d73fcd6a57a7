use super::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

const WIDTH: usize = 24;
/// More than a band, and not a whole number of them.
const HEIGHT: usize = 37;
const SIDE: usize = 5;
const WHITE: [f32; 4] = [1.0; 4];

fn drawn(layers: &[Layer]) -> Vec<[u8; 4]> {
    let mut pixels = vec![[7; 4]; WIDTH * HEIGHT];
    composite(layers, WIDTH, &mut pixels);
    pixels
}

fn whole(image: &Image, [x, y]: [f32; 2], across: [f32; 2], down: [f32; 2]) -> Layer<'_> {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        .map(|(s, t)| [x + s * across[0] + t * down[0], y + s * across[1] + t * down[1]]);
    Layer { image, corners, texels: [[0.0; 2], image.size().map(|it| it as f32)], tint: WHITE }
}

#[test]
fn an_image_at_its_own_size_is_copied_exactly_and_the_rest_is_black() {
    let image = Image::new(2, 1, &[1, 2, 3, 255, 255, 128, 0, 255]);
    let mut expected = vec![[0, 0, 0, 255]; WIDTH * HEIGHT];
    expected[20 * WIDTH + 3..][..2].copy_from_slice(&[[3, 2, 1, 255], [0, 128, 255, 255]]);
    assert_eq!(drawn(&[whole(&image, [3.0, 20.0], [2.0, 0.0], [0.0, 1.0])]), expected);
}

#[derive(Clone, Debug)]
struct Sprite {
    texels: Vec<[u8; 4]>,
    /// Its corner, and the ways across and down.
    place: [[f32; 2]; 3],
    tint: [f32; 4],
}

impl Sprite {
    /// What it adds at a point, multiplied by its alpha. `None` too near an edge to say.
    fn color_at(&self, x: f32, y: f32) -> Option<[f32; 4]> {
        let [corner, across, down] = self.place;
        let (x, y) = (x - corner[0], y - corner[1]);
        let area = across[0] * down[1] - across[1] * down[0];
        let shares = [(x * down[1] - y * down[0]) / area, (y * across[0] - x * across[1]) / area];
        match shares.iter().fold(0.0f32, |most, it| most.max((it - 0.5).abs())) {
            0.505.. => return Some([0.0; 4]),
            0.495.. => return None,
            _ => {}
        }
        let [u, v] = shares.map(|it| (it * SIDE as f32 - 0.5).clamp(0.0, SIDE as f32 - 1.0));
        let mut color = [0.0; 4];
        for (index, texel) in self.texels.iter().enumerate() {
            let nearness = |at: f32, own: usize| (1.0 - (at - own as f32).abs()).max(0.0);
            let alpha = nearness(u, index % SIDE) * nearness(v, index / SIDE) * f32::from(texel[3]);
            (0..3).for_each(|it| color[it] += alpha * f32::from(texel[it]) / 255.0);
            color[3] += alpha;
        }
        let tinted = |it: usize| if it < 3 { color[it] * self.tint[it] } else { color[3] };
        Some([0, 1, 2, 3].map(|it| tinted(it).min(color[3]) * self.tint[3]))
    }
}

fn sprites() -> impl Strategy<Value = Sprite> {
    let alpha = prop_oneof![Just(0), Just(255), Just(255), any::<u8>()];
    let texel = (any::<[u8; 3]>(), alpha).prop_map(|([r, g, b], a)| [r, g, b, a]);
    let way = || [-30.0f32..30.0, -30.0f32..30.0];
    let place = ([-5.0f32..30.0, -5.0f32..40.0], way(), way())
        .prop_filter("has an area", |(_, a, b)| (a[0] * b[1] - a[1] * b[0]).abs() > 50.0);
    let tint = prop_oneof![
        Just(WHITE),
        (0.0f32..1.0).prop_map(|it| [1.0, 1.0, 1.0, it]),
        [0.0f32..2.1, 0.0f32..2.1, 0.0f32..2.1, 0.0f32..1.0],
    ];
    (vec(texel, SIDE * SIDE), place, tint).prop_map(|(texels, place, tint)| Sprite {
        texels,
        place: place.into(),
        tint,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_looks_as_blending_from_back_to_front_does(sprites in vec(sprites(), 0..12)) {
        let images = Vec::from_iter(sprites.iter().map(|it| Image::new(SIDE, SIDE, it.texels.as_flattened())));
        let layers = sprites.iter().zip(&images).map(|(&Sprite { place: [at, across, down], tint, .. }, image)| {
            Layer { tint, ..whole(image, at, across, down) }
        });
        for (index, [blue, green, red, _]) in drawn(&Vec::from_iter(layers)).into_iter().enumerate() {
            let expected = sprites.iter().try_fold([0.0; 3], |behind, sprite| {
                let color = sprite.color_at((index % WIDTH) as f32 + 0.5, (index / WIDTH) as f32 + 0.5)?;
                Some([0, 1, 2].map(|it| color[it] + behind[it] * (1.0 - color[3] / 255.0)))
            });
            for (got, exact) in [red, green, blue].into_iter().zip(expected.into_iter().flatten()) {
                prop_assert!((f32::from(got) - exact).abs() < 5.0, "{got} for {exact} at {index}");
            }
        }
    }

    #[test]
    fn tiles_leave_no_seam_and_cover_no_pixel_twice(halves in [0u8..8, 0u8..8], turn in prop_oneof![Just(0.0), 0.0f32..7.0]) {
        let image = Image::new(1, 1, &[200, 200, 200, 128]);
        let (across, down) = ([7.0 * turn.cos(), 7.0 * turn.sin()], [-7.0 * turn.sin(), 7.0 * turn.cos()]);
        let tiles = (0..16 * 16).map(|index| {
            let [x, y] = [index % 16, index / 16].map(|it| it as f32 - 8.0);
            let corner = [0, 1].map(|it| f32::from(halves[it]) / 2.0 + x * across[it] + y * down[it]);
            whole(&image, corner, across, down)
        });
        prop_assert_eq!(drawn(&Vec::from_iter(tiles)), vec![[100, 100, 100, 255]; WIDTH * HEIGHT]);
    }

    #[test]
    fn any_numbers_at_all_give_an_opaque_picture(numbers in any::<[u32; 16]>()) {
        let (image, n) = (Image::new(1, 2, &[255; 8]), numbers.map(f32::from_bits));
        let corners = [0, 2, 4, 6].map(|it| [n[it], n[it + 1]]);
        let (texels, tint) = ([[n[8], n[9]], [n[10], n[11]]], [n[12], n[13], n[14], n[15]]);
        let pixels = drawn(&[Layer { image: &image, corners, texels, tint }; 3]);
        prop_assert!(pixels.iter().all(|it| it[3] == 255));
    }
}
