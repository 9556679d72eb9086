function removeBlocks(state) {
	const origin = JSON.parse(JSON.stringify(state));
	let count = 0;
	origin.slice(0, -1).forEach((row, i) => {
		row.slice(0, -1).forEach((v, j) => {
			if (v === '-') return;
			const around = [[i, j], [i, j + 1], [i + 1, j], [i + 1, j + 1]];
			if (!around.every(([a, b]) => origin[a][b] === v)) return;
			for (const [a, b] of around) {
				if (state[a][b] !== '-') count++;
				state[a][b] = '-';
			}
		});
	});
	return count;
}

function dropBlocks(state, m, n) {
	for (let i = m - 2; i >= 0; i--) {
		for (let j = 0; j < n; j++) {
			let k = i;
			while (k < m - 1 && state[k + 1][j] === '-') k++;
			[state[i][j], state[k][j]] = [state[k][j], state[i][j]];
		}
	}
}

function solution(m, n, board) {
	const state = board.map((line) => Array.from(line));
	let answer = removeBlocks(state);
	if (answer > 0) {
		dropBlocks(state, m, n);
		answer += removeBlocks(state);
	}
	return answer;
}

// console.log(solution(6, 6, ['TTTANT', 'RRFACC', 'RRRFCC', 'TRRRAA', 'TTMMMF', 'TMMTTJ']));
