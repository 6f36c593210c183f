"""Adds rows of weights in the processor's widest registers."""

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from bench.oracle_train.rules import compiled
from bytefall.games.drop.oracle.features import NEAR_WIDTH, UNITS

_CACHE_LINE = 64


def aligned_zeros(*shape):
    """It starts on a cache line, so that no vector straddles two."""
    count = int(np.prod(shape))
    room = np.zeros(count + _CACHE_LINE, np.float32)
    first = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[first : first + count].reshape(shape)


def _adder(width):
    """Makes `add(total, at, row, start)`, which takes both arrays as flat and checks no bounds."""
    vector = ir.VectorType(ir.FloatType(), width)

    def build(context, builder, signature, arguments):
        def address(which):
            array = context.make_array(signature.args[which])(context, builder, arguments[which])
            first = builder.gep(array.data, [arguments[which + 1]])
            return builder.bitcast(first, vector.as_pointer())

        total, row = address(0), address(2)
        result = builder.fadd(builder.load(total, align=4), builder.load(row, align=4))
        builder.store(result, total, align=4)

    @intrinsic
    def add(_, total, at, row, start):
        return types.void(total, types.intp, row, types.intp), build

    return add


add_near = _adder(NEAR_WIDTH)
_add_units = _adder(UNITS)


@compiled
def add_wide(total, at, row, start, size):
    for column in range(size):
        _add_units(total, at + column * UNITS, row, start + column * UNITS)
