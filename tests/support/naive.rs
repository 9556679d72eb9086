//! The puzzle as its statement tells it, with no cleverness. The kernel is held to this.

/// The cells that each round removes, as sorted (row, column) pairs.
pub fn rounds(mut rows: Vec<Vec<char>>) -> Vec<Vec<(usize, usize)>> {
    let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
    let mut rounds = Vec::new();
    loop {
        let mut cells = std::collections::BTreeSet::new();
        for row in 1..height {
            for column in 1..width {
                let square =
                    [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
                if rows[row][column] != '.'
                    && square.iter().all(|&(r, c)| rows[r][c] == rows[row][column])
                {
                    cells.extend(square);
                }
            }
        }
        if cells.is_empty() {
            return rounds;
        }
        // Top first, so that the cells still to go have not moved yet.
        for &(row, column) in &cells {
            for above in (0..row).rev() {
                rows[above + 1][column] = rows[above][column];
            }
            rows[0][column] = '.';
        }
        rounds.push(cells.into_iter().collect());
    }
}
