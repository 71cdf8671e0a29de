def nth_free(taken: list[int], requests: list[list[int]]) -> list[int]:
    answers = []
    for start, k in requests:
        answer = start + k - 1
        for number in taken:
            if start <= number <= answer:
                answer += 1
        answers.append(answer)
    return answers
