//! Painters name a colour by its meaning, and the surface looks it up in its palette. A palette is
//! a column of this table. `www/element/styles/theme.css` has the same colours for the panels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Dark,
    /// Greys on white, for slides and exam papers.
    Paper,
}

/// A meaning's `0xrrggbb` in each [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color([u32; 2]);

pub const STAGE: Color = Color([0x00_00_00, 0xff_ff_ff]);
/// What stands out most on the stage: a name, the rim of a node.
pub const INK: Color = Color([0xff_ff_ff, 0x00_00_00]);
pub const LABEL: Color = Color([0xa9_b2_c1, 0x11_11_11]);
/// Cells not yet carved, edges not yet tried.
pub const GUIDE: Color = Color::of(0x5b_64_72);

/// A maze's walls, and the lines and text of a board.
pub const WALL: Color = Color([0x00_00_00, 0x00_00_00]);
/// A maze's passages, and a board's squares.
pub const FLOOR: Color = Color([0xff_ff_ff, 0xff_ff_ff]);
/// Passages too narrow to show their walls, and a board's darker squares.
pub const SHADED_FLOOR: Color = Color([0xe4_e7_ec, 0xe7_e7_e7]);
/// A cell of land, or of a program's table.
pub const TILE: Color = Color([0xff_ff_ff, 0x00_00_00]);
/// One that the program has written to.
pub const CHANGED_TILE: Color = Color::of(0xc9_d0_db);
pub const SOLID_TILE: Color = Color::of(0x23_28_31);

/// Written on a tile or a filled node.
pub const ON_FILL: Color = Color([0x00_00_00, 0xff_ff_ff]);
/// Written on a mark, and drawn round it so that it shows on any colour.
pub const ON_MARK: Color = Color([0xff_ff_ff, 0x00_00_00]);

/// On the stack, or in the queue.
pub const STACK: Color = Color([0xcc_6a_00, 0x74_74_74]);
/// Visited and left.
pub const DONE: Color = Color([0x7b_88_9e, 0x2a_2a_2a]);
pub const PATH: Color = Color([0xe1_1d_2e, 0xa0_a0_a0]);
/// Known to be on the path, where there is no room to show that by a thinner line.
pub const ANSWER: Color = Color::of(0xf2_8b_94);
pub const START: Color = Color([0x15_7a_3c, 0xdd_dd_dd]);
pub const TURTLE: Color = Color::of(0x23_57_d9);
pub const SHELL: Color = Color::of(0x16_3a_9c);
/// What the pointer or the keyboard is on.
pub const POINTED: Color = Color::of(0xff_d6_0a);
/// The node that explains a mistake, or a hint.
pub const WITNESS: Color = Color::of(0x0e_9f_8e);

pub const BACK_EDGE: Color = Color([0xc0_84_fc, 0x11_11_11]);
pub const FORWARD_EDGE: Color = Color([0x38_bd_f8, 0x11_11_11]);
pub const CROSS_EDGE: Color = Color([0xa3_e6_35, 0x11_11_11]);
/// Under the edge that is being tried.
pub const GLOW: Color = Color([0x1e_3a_7a, 0xdd_dd_dd]);

/// Preorder, inorder and postorder. The side of the node that each mark is on says it too.
pub const ORDERS: [Color; 3] =
    [Color::of(0xf4_72_b6), Color::of(0x5e_ea_d4), Color::of(0x93_c5_fd)];

pub const SKY: Color = Color([0xf0_ff_f0, 0xff_ff_ff]);
pub const CRASH: Color = PATH;
pub const SCORES: Color = TURTLE;

/// A game's gates take these in turn.
pub fn gate(number: u32) -> Color {
    const GATES: [u32; 5] = [0x2a_8c_82, 0x7c_5c_c4, 0x55_8b_2f, 0xb0_4a_8f, 0x8a_6d_3b];
    Color::of(GATES[number as usize % GATES.len()])
}

/// The colour of a component or an island. [`ON_FILL`] can be read on each.
pub fn group(number: u32) -> Color {
    const GROUPS: [u32; 8] = [
        0x7d_d3_fc, 0x86_ef_ac, 0xf9_a8_d4, 0xfd_e6_8a, 0xc4_b5_fd, 0x2d_d4_bf, 0xd6_b8_94,
        0x81_9c_f8,
    ];
    Color::of(GROUPS[number as usize % GROUPS.len()])
}

/// The grey that is as light.
const fn grey(rgb: u32) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    (3 * red as u32 + 6 * green as u32 + blue as u32) / 10 * 0x01_01_01
}

impl Color {
    /// On paper a light colour becomes dark, so that what is written on it can still be read.
    pub const fn of(rgb: u32) -> Self {
        Self([rgb, 0xff_ff_ff - grey(rgb)])
    }
}

impl Palette {
    pub fn css(self, color: Color) -> String {
        format!("#{:06x}", color.0[self as usize])
    }

    /// An image is of a grid, whose walls are black on white already, so paper only greys it.
    pub fn pixel(self, color: Color) -> [u8; 4] {
        let rgb = match self {
            Self::Paper => grey(color.0[Self::Dark as usize]),
            _ => color.0[self as usize],
        };
        (rgb << 8 | 0xff).to_be_bytes()
    }
}
