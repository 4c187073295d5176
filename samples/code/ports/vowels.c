#include <string.h>

int vowels_in(const char *sentence) {
    int found = 0;
    while ((sentence = strpbrk(sentence, "aeiouAEIOU")) != NULL) {
        found++;
        sentence++;
    }
    return found;
}
