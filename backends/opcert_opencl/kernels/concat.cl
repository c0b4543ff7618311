// Runs once for each input.
$kernel(int8 shift) {
    $out[at + shift] = $x[at];
}
