<?php

// Drives PHPUnit 9.

declare(strict_types=1);

namespace Greenroom;

use PHPUnit\Framework\AssertionFailedError;
use PHPUnit\Framework\ExpectationFailedException;
use PHPUnit\Framework\Test;
use PHPUnit\Framework\TestListener;
use PHPUnit\Framework\TestListenerDefaultImplementation;
use PHPUnit\Framework\TestResult;
use PHPUnit\Framework\TestSuite;
use PHPUnit\Framework\Warning;
use PHPUnit\Framework\WarningTestCase;
use ReflectionClass;
use Throwable;

function suiteOf(ReflectionClass $class): array
{
    $suite = new TestSuite($class);
    // A class without tests is given a stand-in that warns of it.
    return count($suite) === 1 && $suite->tests()[0] instanceof WarningTestCase ? [] : [$suite];
}

function nameOf(Test $test): string
{
    return $test->getName();
}

function runAll(array $suites): void
{
    $result = new TestResult();
    $result->addListener(new Listener());
    $result->beStrictAboutTestsThatDoNotTestAnything(false);
    foreach ($suites as $suite) {
        $suite->run($result);
    }
}

function shown(mixed $value): string
{
    $flags = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION;
    return (is_object($value) ? false : json_encode($value, $flags)) ?: print_r($value, true);
}

final class Listener implements TestListener
{
    use TestListenerDefaultImplementation;

    private ?array $result = null;

    public function startTest(Test $test): void
    {
        start(get_class($test), $test->getName(false), nameOf($test));
        $this->result = null;
    }

    public function endTest(Test $test, float $time): void
    {
        finish($this->result, $time, $test->hasExpectationOnOutput() ? '' : $test->getActualOutput());
    }

    public function addError(Test $test, Throwable $error, float $time): void
    {
        $this->result ??= ['outcome' => 'error'] + describe($error);
    }

    public function addWarning(Test $test, Warning $warning, float $time): void
    {
        // One kind of warning stands in for a test that could not be made; others are advice.
        if (str_starts_with(get_class($test), 'PHPUnit\\')) {
            $this->addError($test, $warning, $time);
        }
    }

    public function addFailure(Test $test, AssertionFailedError $error, float $time): void
    {
        $result = ['outcome' => 'failed'] + describe($error);
        $compared = $error instanceof ExpectationFailedException;
        if ($compared && ($values = $error->getComparisonFailure())) {
            $result['expected'] = shown($values->getExpected());
            $result['actual'] = shown($values->getActual());
        }
        $this->result ??= $result;
    }

    public function addSkippedTest(Test $test, Throwable $reason, float $time): void
    {
        $this->result ??= ['outcome' => 'skipped'];
    }

    public function addIncompleteTest(Test $test, Throwable $reason, float $time): void
    {
        $this->addSkippedTest($test, $reason, $time);
    }
}
