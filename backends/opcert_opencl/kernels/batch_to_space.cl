$kernel(int nchw, int2 block, int2 cropped, int images) {
    const int4 out = to_nhwc(at, nchw);
    const int2 position = out.s12 + cropped, within = position % block;
    $out[at] = $x[pixel((within.x * block.y + within.y) * images + out.s0, position / block, out.s3)];
}
