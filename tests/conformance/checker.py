def check(arguments, expected, actual):
    numbers, wanted = arguments
    return 0 <= actual < len(numbers) and numbers[actual] == wanted
