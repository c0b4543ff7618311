$kernel(int8 values) {
    $out[at] = lane(values, item);
}
