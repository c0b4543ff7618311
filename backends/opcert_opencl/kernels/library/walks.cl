// A walk is a view of a tensor as if it had no gaps, so `locate` gives a place in row-major order.
// This turns that place into coordinates for an operand whose lanes are its rows and its columns.
int8 in_rows(int index, int width) {
    return (int8)(index / width, index % width, (int2)0, (int4)0);
}

int lane(int8 vector, int index) {
    int lanes[8];
    vstore8(vector, 0, lanes);
    return lanes[index];
}

int from_start(int index, int size) {
    return index < 0 ? index + size : index;
}
