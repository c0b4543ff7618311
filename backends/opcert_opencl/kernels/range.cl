$kernel($number start, $number delta) {
    $out[at] = plus_$number(start, times_$number(item, delta));
}
