from typing import Final
from bytefall.games.tron.field import *
from bytefall.games.tron.regions import *
from bytefall.games.tron.state import State

BONUSES = "01234567"
TRAPS = "abcdefg"
P = dict(until=300, pull=2, edge=0, reach=10, targets=3, bonus=60, step=0.5, trap=25, narrow=0.2, keep=15, hug=0.5)

def room(head, free, bonuses):
    reach = flood(beside(head), free)
    wide = widest_part(reach)
    return -P['edge']*((wide ^ wide<<1).bit_count()+(wide ^ wide<<79).bit_count()) + wide.bit_count()*(1-P['narrow']) + P['narrow']*reach.bit_count() + P['keep']*(wide & bonuses).bit_count()

def choose(state):
    bonuses = marked(state.field, BONUSES); traps = marked(state.field, TRAPS)
    clean = marked(state.field, EMPTY) | bonuses
    free = clean | traps
    head = region_of(state.head)
    plans = [[c] for c in each_cell(beside(head) & free)]
    if not plans: return state.heading or "R"
    if len(plans) > 1:
        waves = []; front = head; left = clean; found = 0
        while state.moves < P['until'] and front and len(waves) < P['reach'] and found < P['targets']:
            front = beside(front) & left; left ^= front
            for b in each_cell(front & bonuses):
                found += 1
                path = [b]
                for w in reversed(waves):
                    opts = beside(path[-1]) & w
                    if opts & (opts-1):
                        opts = min(each_cell(opts), key=lambda c: (beside(c) & free).bit_count())
                    path.append(opts)
                plans.append(path[::-1])
            waves.append(front)
    def value(path):
        cells = sum(path)
        n = len(path)
        return -P['pull']*((path[0].bit_length()-1)%79) + room(path[-1], free ^ cells, bonuses) + n*(1-P['step']) + P['bonus']*(cells & bonuses).bit_count() - P['trap']*(cells & traps).bit_count() - P['hug']*(beside(path[0]) & free).bit_count()
    best = max(plans, key=value)[0]
    for h in HEADINGS:
        c = ahead(state.head, h)
        if inside(c) and region_of(c) == best: return h
