int saturate(int sample, int lowest, int highest) {
    int raised = sample < lowest ? lowest : sample;
    return raised > highest ? highest : raised;
}
