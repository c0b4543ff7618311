// The coordinates need not be the output's own, as long as they meet its elements in row-major order.
// The walk starts again on each lane after that lane's period.
$kernel(int8 walk, int8 period, int width, int8 shape) {
    $out[unravel(item, shape)] = $x[in_rows(locate(walk, at % period), width)];
}
