class Solution
{
    public int solution(int m, int n, String[] board)
    {
        char[][] b = new char[m][];
        for (int y = 0; y < m; y++)
            b[y] = board[y].toCharArray();

        int ret = 0, got;
        while ((got = erase(b, m, n)) > 0)
        {
            ret += got;
            for (int x = 0; x < n; x++)
                down(b, m, x);
        }
        return ret;
    }

    int erase(char[][] b, int m, int n)
    {
        char[][] old = new char[m][];
        for (int y = 0; y < m; y++)
            old[y] = b[y].clone();

        int got = 0;
        for (int y = 0; y < m - 1; y++)
            for (int x = 0; x < n - 1; x++)
            {
                char t = old[y][x];
                if (t == 0 || old[y][x + 1] != t || old[y + 1][x] != t || old[y + 1][x + 1] != t)
                    continue;
                for (int p = y; p <= y + 1; p++)
                    for (int q = x; q <= x + 1; q++)
                    {
                        if (b[p][q] != 0) got++;
                        b[p][q] = 0;
                    }
            }
        return got;
    }

    void down(char[][] b, int m, int x)
    {
        int low = m - 1;
        while (low >= 0 && b[low][x] != 0) low--;
        int gap = 0;
        while (low - gap >= 0 && b[low - gap][x] == 0) gap++;
        for (int y = low; y >= 0; y--)
            b[y][x] = y >= gap ? b[y - gap][x] : 0;
    }
}
