// The two strides, in input channels, express either order of packing.
$kernel(int nchw, int block, int block_stride, int channel_stride) {
    const int4 out = to_nhwc(at, nchw);
    const int2 within = out.s12 % block;
    const int channel = (within.x * block + within.y) * block_stride + out.s3 * channel_stride;
    $out[at] = $x[pixel(out.s0, out.s12 / block, channel)];
}
