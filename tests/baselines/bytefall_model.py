"""A plain, slow model of one ByteFall turn, which shares no code with the engine.

A board is a list of columns, each a list of characters from the floor up, in the notation of the
case files. It leaves out the chain meter, the queue, infections, patches and the economy.
"""

SIZES = {"easy": 7, "normal": 7, "hard": 8}
EMPTY = "."
LAYER = "="
THIN_LAYER = "-"
TRAP = "o"
NEW_BOMB = "z"
BOMB_AFTER_COUNTING = {"z": "y", "y": "x", "x": "x"}
LAST_COUNT = "x"
PLACED_BOMB = "!"  # a bomb dropped in this turn; it becomes NEW_BOMB when the bombs count down


def parse_board(rows, size):
    board = [[] for _ in range(size)]
    for row in reversed(rows):
        for column, block in enumerate(row):
            if block != EMPTY:
                board[column].append(block)
    return board


def format_board(board):
    height = max(len(stack) for stack in board)
    return [
        "".join(stack[row] if row < len(stack) else EMPTY for stack in board)
        for row in reversed(range(height))
    ]


class Turn:
    """Plays one turn on `board`, in place. `reveal()` supplies each newly drawn number."""

    def __init__(self, board, reveal, mode="classic"):
        self.board = board
        self.size = len(board)
        self.reveal = reveal
        self.mode = mode
        self.points = 0
        self.longest_chain = 0

    # Looking at the board

    def block(self, cell):
        column, row = cell
        if 0 <= column < self.size and 0 <= row < len(self.board[column]):
            return self.board[column][row]
        return EMPTY

    def put(self, cell, block):
        column, row = cell
        self.board[column][row] = block

    def cells(self):
        """Every filled cell: columns from the left, each from the bottom up."""
        return [
            (column, row) for column in range(self.size) for row in range(len(self.board[column]))
        ]

    def bits(self):
        return [cell for cell in self.cells() if self.block(cell).isdigit()]

    def beside(self, cell):
        column, row = cell
        return [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]

    def square(self, centre, reach):
        """The filled cells at most `reach` away from `centre`, across and down."""
        return [
            (column, row)
            for column, row in self.cells()
            if abs(column - centre[0]) <= reach and abs(row - centre[1]) <= reach
        ]

    def length_across(self, cell):
        column, row = cell
        left = right = column
        while self.block((left - 1, row)) != EMPTY:
            left -= 1
        while self.block((right + 1, row)) != EMPTY:
            right += 1
        return right - left + 1

    def over_the_line(self):
        return any(len(stack) > self.size for stack in self.board)

    # Changing the board

    def remove(self, cells):
        """Takes the cells out together; whatever was above them falls."""
        for column in range(self.size):
            stack = self.board[column]
            self.board[column] = [
                block for row, block in enumerate(stack) if (column, row) not in cells
            ]

    def wipe(self, cells):
        self.points += 10 * len(cells)
        self.remove(cells)

    def peel(self, cells):
        """Takes one level off a layer for each time its cell is listed."""
        for cell in sorted(cells):
            if self.block(cell) == LAYER:
                self.put(cell, THIN_LAYER)
            elif self.block(cell) == THIN_LAYER:
                self.put(cell, str(self.reveal()))
                if self.mode == "breach":
                    self.points += 25

    # A cascade

    def matches(self):
        found = set()
        for cell in self.bits():
            number = int(self.block(cell))
            if number == len(self.board[cell[0]]) or number == self.length_across(cell):
                found.add(cell)
        return found

    def spring_traps(self, decrypting):
        """Adds the caught bits to `decrypting` and returns the traps that sprang."""
        traps = [cell for cell in self.cells() if self.block(cell) == TRAP]
        traps.sort(key=lambda cell: (cell[1], cell[0]))
        sprung = set()
        for trap in traps:
            numbers = {self.block(cell) for cell in self.beside(trap) if cell in decrypting}
            if numbers:
                sprung.add(trap)
                decrypting.update(
                    cell for cell in self.square(trap, 2) if self.block(cell) in numbers
                )
        return sprung

    def bonus(self, bits_decrypted):
        if self.mode == "puzzle":
            return 0
        if self.size == 8:
            return 256 * (bits_decrypted // 8)
        return 16 * (bits_decrypted // 4)

    def cascade(self):
        link = 0
        bits_decrypted = 0
        while True:
            decrypting = self.matches()
            if not decrypting:
                break
            link += 1
            sprung = self.spring_traps(decrypting)
            bits_decrypted += len(decrypting)
            self.points += link * sum(10 + int(self.block(cell)) for cell in decrypting)
            self.peel([near for cell in decrypting for near in self.beside(cell)])
            self.remove(decrypting | sprung)
        self.points += self.bonus(bits_decrypted)
        self.longest_chain = max(self.longest_chain, link)

    # Exploits and bombs

    def run_exploit(self, name, column, neighbor, picks):
        board = self.board
        if name == "RNG":
            for cell in self.bits():
                self.put(cell, str(self.reveal()))
        elif name == "BITFLIP":
            for stack in board:
                stack.reverse()
        elif name == "BUFFER OVERFLOW":
            for cell in self.bits():
                number = int(self.block(cell))
                self.put(cell, LAYER if number == self.size else str(number + 1))
        elif name == "TROJAN":
            self.wipe(self.square((column, len(board[column])), 1))
        elif name == "PIVOT":
            board[column], board[neighbor] = board[neighbor], board[column]
        elif name == "SWAP":
            if picks:
                first, second = picks
                first_block, second_block = self.block(first), self.block(second)
                self.put(first, second_block)
                self.put(second, first_block)
        elif name == "WORM VIRUS":
            self.wipe([cell for cell in self.cells() if cell[0] == column])
        elif name in ("KEYLOGGER", "PACKET SNIFFER"):
            pass
        elif name == "BACKDOOR":
            self.wipe([cell for cell in self.cells() if cell[1] == 0])
        elif name == "LOGIC BOMB":
            board[column].append(PLACED_BOMB)
        elif name == "HONEYPOT":
            board[column].append(TRAP)
        elif name == "DICTIONARY ATTACK":
            self.peel(self.cells())
        elif name == "RAINBOW TABLE":
            numbers = [self.block(cell) for cell in self.bits()]
            if numbers:
                commonest = max(numbers, key=lambda number: (numbers.count(number), number))
                self.wipe([cell for cell in self.bits() if self.block(cell) == commonest])
        else:
            raise ValueError(f"unknown exploit: {name}")

    def count_down_bombs(self):
        blasted = set()
        for cell in self.cells():
            block = self.block(cell)
            if block == PLACED_BOMB:
                self.put(cell, NEW_BOMB)
            elif block == LAST_COUNT:
                blasted.update(self.square(cell, 2))
            elif block in BOMB_AFTER_COUNTING:
                self.put(cell, BOMB_AFTER_COUNTING[block])
        if blasted:
            self.points += 10 * sum(self.block(cell) not in BOMB_AFTER_COUNTING for cell in blasted)
            self.remove(blasted)
            self.cascade()

    # The turn

    def play(self, column, bit=None, exploit=None, neighbor=None, picks=None, rise_due=False):
        if exploit:
            self.run_exploit(exploit, column, neighbor, picks)
        else:
            self.board[column].append(str(bit))
        self.cascade()
        self.count_down_bombs()
        if rise_due and not self.over_the_line():
            for stack in self.board:
                stack.insert(0, LAYER)
            self.cascade()
        if self.mode == "breach" and not self.cells():
            self.points += 1000
