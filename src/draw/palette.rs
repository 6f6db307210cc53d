//! One meaning for each colour. `www/element/styles/theme.css` has the same ones for the panels.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

pub const BLACK: Color = Color(0x00_00_00);
pub const WHITE: Color = Color(0xff_ff_ff);
/// Passages too narrow to show their walls.
pub const FAR_FLOOR: Color = Color(0xe4_e7_ec);
/// Guides on black: cells not yet carved, edges not yet tried.
pub const GUIDE: Color = Color(0x5b_64_72);
pub const LABEL: Color = Color(0xa9_b2_c1);

/// On the stack, or in the queue.
pub const STACK: Color = Color(0xcc_6a_00);
/// Visited and left.
pub const DONE: Color = Color(0x7b_88_9e);
pub const PATH: Color = Color(0xe1_1d_2e);
pub const START: Color = Color(0x15_7a_3c);
pub const TURTLE: Color = Color(0x23_57_d9);
pub const SHELL: Color = Color(0x16_3a_9c);
/// What the pointer or the keyboard is on.
pub const POINTED: Color = Color(0xff_d6_0a);
/// The node that explains a mistake, or a hint.
pub const WITNESS: Color = Color(0x0e_9f_8e);

pub const BACK_EDGE: Color = Color(0xc0_84_fc);
pub const FORWARD_EDGE: Color = Color(0x38_bd_f8);
pub const CROSS_EDGE: Color = Color(0xa3_e6_35);

/// Under the edge that is being tried.
pub(crate) const GLOW: Color = Color(0x1e_3a_7a);

/// Preorder, inorder and postorder. The side of the node that each mark is on says it too.
pub(crate) const ORDERS: [Color; 3] = [Color(0xf4_72_b6), Color(0x5e_ea_d4), Color(0x93_c5_fd)];

pub const SKY: Color = Color(0xf0_ff_f0);
pub const CRASH: Color = PATH;
pub const SCORES: Color = TURTLE;
/// The gates take these in turn as the brick climbs.
pub const GATES: [Color; 5] =
    [Color(0x2a_8c_82), Color(0x7c_5c_c4), Color(0x55_8b_2f), Color(0xb0_4a_8f), Color(0x8a_6d_3b)];

/// The colour of a component or an island. All are light, so that black can be written on them.
pub(crate) fn group(number: u32) -> Color {
    const GROUPS: [u32; 8] = [
        0x7d_d3_fc, 0x86_ef_ac, 0xf9_a8_d4, 0xfd_e6_8a, 0xc4_b5_fd, 0x2d_d4_bf, 0xd6_b8_94,
        0x81_9c_f8,
    ];
    Color(GROUPS[number as usize % GROUPS.len()])
}

/// The grey that stands for a colour on white paper. Light colours become dark, so that what is
/// written on them, which changes too, can still be read.
pub(crate) fn on_paper(color: Color) -> Color {
    let grey = match color {
        LABEL | BACK_EDGE | FORWARD_EDGE | CROSS_EDGE => 0x11,
        DONE => 0x2a,
        STACK => 0x74,
        PATH => 0xa0,
        START | GLOW => 0xdd,
        SKY => 0xff,
        _ => 0xff - (color.grey().0 & 0xff),
    };
    Color(grey * 0x01_01_01)
}

impl Color {
    /// The grey that is as light.
    pub(crate) fn grey(self) -> Self {
        let [red, green, blue, _] = self.rgba().map(u32::from);
        Self((3 * red + 6 * green + blue) / 10 * 0x01_01_01)
    }

    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}
