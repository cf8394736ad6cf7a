//! Cells and houses. A *house* is a row, a column or a box; a *line* is a row or a column; a cell *sees* its
//! *peers*, the twenty other cells of its three houses.

use crate::sets::bit_set;

/// One of the 81 cells, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(crate) u8);

bit_set!(Cells(u128) of 81 Cell);

/// The nine rows, then the nine columns, then the nine boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House(u8);

bit_set!(Houses(u32) of 27 House);

static CELLS_OF_HOUSE: [Cells; 27] = {
    let mut cells = [Cells::NONE; 27];
    let mut house = 0;
    while house < 27 {
        let mut slot = 0;
        while slot < 9 {
            cells[house].0 |= 1 << House(house as u8).cell(slot).0;
            slot += 1;
        }
        house += 1;
    }
    cells
};

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = Cell(cell as u8).houses();
        peers[cell].0 = (row.cells().0 | column.cells().0 | block.cells().0) ^ 1 << cell;
        cell += 1;
    }
    peers
};

impl Cell {
    pub const fn new(index: u8) -> Option<Self> {
        if index < 81 { Some(Self(index)) } else { None }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn at(row: House, column: House) -> Self {
        Self(row.0 * 9 + column.0 - 9)
    }

    pub(crate) const fn row(self) -> House {
        House(self.0 / 9)
    }

    pub(crate) const fn column(self) -> House {
        House(9 + self.0 % 9)
    }

    /// Its box, under a name that Rust has not reserved.
    pub(crate) const fn block(self) -> House {
        House(18 + self.0 / 27 * 3 + self.0 % 9 / 3)
    }

    pub(crate) const fn houses(self) -> [House; 3] {
        [self.row(), self.column(), self.block()]
    }

    pub fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

impl Cells {
    /// The cells that see every one of these.
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The houses that hold every one of these.
    pub(crate) fn common_houses(self) -> Houses {
        self.first().into_iter().flat_map(Cell::houses).filter(|house| self.is_within(house.cells())).collect()
    }
}

impl House {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn cells(self) -> Cells {
        CELLS_OF_HOUSE[self.index()]
    }

    /// Its cells in reading order, for `slot` from 0 to 8.
    pub const fn cell(self, slot: u8) -> Cell {
        let nth = self.0 % 9;
        Cell(match self.0 / 9 {
            0 => nth * 9 + slot,
            1 => slot * 9 + nth,
            _ => nth / 3 * 27 + nth % 3 * 3 + slot / 3 * 9 + slot % 3,
        })
    }
}

impl Houses {
    pub const ROWS: Self = Self(0o777);
    pub const COLUMNS: Self = Self(0o777 << 9);
    pub const LINES: Self = Self(0o777_777);
    pub const BOXES: Self = Self(0o777 << 18);

    pub fn cells(self) -> Cells {
        self.iter().map(House::cells).collect()
    }
}
