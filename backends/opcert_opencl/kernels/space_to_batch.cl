$kernel(int nchw, int2 block, int2 before, int2 size, int images) {
    const int4 out = to_nhwc(at, nchw);
    const int within = out.s0 / images;
    const int2 position = out.s12 * block + (int2)(within / block.y, within % block.y) - before;
    $out[at] = any(position < 0) || any(position >= size) ? 0 : $x[pixel(out.s0 % images, position, out.s3)];
}
