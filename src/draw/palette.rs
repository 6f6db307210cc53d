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

pub const SKY: Color = Color(0xf0_ff_f0);
pub const CRASH: Color = PATH;
pub const SCORES: Color = TURTLE;
/// The gates take these in turn as the brick climbs.
pub const GATES: [Color; 5] =
    [Color(0x2a_8c_82), Color(0x7c_5c_c4), Color(0x55_8b_2f), Color(0xb0_4a_8f), Color(0x8a_6d_3b)];

impl Color {
    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}
