def vowels_in(sentence)
  sentence.each_char.count { |letter| "aeiouAEIOU".include?(letter) }
end
