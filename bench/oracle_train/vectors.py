"""Adds rows of weights in the processor's widest registers."""

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import unpack_tuple
from numba.extending import intrinsic

_CACHE_LINE = 64


def aligned_zeros(shape, dtype):
    """It starts on a cache line, so that no vector straddles two."""
    count = int(np.prod(shape))
    room = np.zeros(count + _CACHE_LINE, dtype)
    first = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[first : first + count].reshape(shape)


def adder(width):
    """Makes `add(total, at, table, offset, starts)`, which adds runs of `table` to `total`.

    There is a run at `offset` from each of `starts`. It takes both arrays as flat, and checks no
    bounds.
    """

    def build(context, builder, signature, arguments):
        dtype = signature.args[0].dtype
        vector = ir.VectorType(context.get_data_type(dtype), width)
        plus = builder.fadd if isinstance(dtype, types.Float) else builder.add

        def address(which, offset):
            array = context.make_array(signature.args[which])(context, builder, arguments[which])
            return builder.bitcast(builder.gep(array.data, [offset]), vector.as_pointer())

        total = address(0, arguments[1])
        result = builder.load(total, align=2)
        for start in unpack_tuple(builder, arguments[4]):
            run = address(2, builder.add(start, arguments[3]))
            result = plus(result, builder.load(run, align=2))
        builder.store(result, total, align=2)
        # Else LLVM carries the sum round a loop lane by lane, which is many times slower.
        builder.fence("acq_rel")

    @intrinsic
    def add(_, total, at, table, offset, starts):
        whole_numbers = types.UniTuple(types.intp, len(starts))
        return types.void(total, types.intp, table, types.intp, whole_numbers), build

    return add
